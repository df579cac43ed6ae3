import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isMuscle, type Species } from '../../../src/creatures/internal.js';
import type { Watchable } from '../../store/value.js';
import type { PenFrame } from '../pen/frame.js';
import { layOut, neighbourOf } from './layout.js';
import { describeNeuron, isSilent } from './neuron-words.js';
import { paintBrain } from './paint.js';

interface BrainGraphProps {
  species: Species;
  frames: Watchable<PenFrame | undefined>;
  chosen: number | undefined;
  onChoose(neuron: number | undefined): void;
}

/** Signals are painted on a canvas. Over it each neuron is a button, and the arrow keys move between them. */
export function BrainGraph({ species, frames, chosen, onChoose }: BrainGraphProps): JSX.Element {
  const { neurons } = species.model;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const layout = useMemo(() => (room.width > 0 ? layOut(neurons, room) : undefined), [neurons, room]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
    );
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!layout) return;
    const paint = (): void => {
      if (canvas.current) paintBrain(canvas.current, { neurons, layout, chosen, outputs: frames.get()?.outputs ?? [] });
    };
    paint();
    return frames.watch(paint);
  }, [layout, chosen]);

  const move = (event: KeyboardEvent, from: number): void => {
    if (event.key === 'Escape') onChoose(undefined);
    const to = layout && neighbourOf(layout, from, event.key);
    if (to === undefined) return;
    event.preventDefault();
    onChoose(to);
    box.current?.querySelectorAll('button')[to].focus();
  };

  return (
    <div ref={box} class="brain-graph">
      {layout && (
        <div style={{ height: `${layout.height}px`, '--size': `${2 * layout.radius}px` }}>
          <canvas ref={canvas} />
          {neurons.map((neuron, index) => {
            const steers = index === species.creature.bend;
            const kinds = [isMuscle(neuron) && 'muscle', isSilent(neuron) && 'silent', steers && 'steers'];
            const label = `${describeNeuron(neuron, index)}${steers ? ', which steers' : ''}`;
            return (
              <button
                key={index}
                type="button"
                class={['neuron', ...kinds].filter(Boolean).join(' ')}
                style={{ left: `${layout.points[index].x}px`, top: `${layout.points[index].y}px` }}
                title={label}
                aria-label={label}
                aria-pressed={index === chosen}
                tabIndex={index === (chosen ?? layout.lines[0][0]) ? 0 : -1}
                onClick={() => onChoose(index === chosen ? undefined : index)}
                onKeyDown={(event) => move(event, index)}
              >
                {[...neuron.class.slice(0, 6)].slice(0, 3).join('')}
                <small>{steers ? 'steers' : index}</small>
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
