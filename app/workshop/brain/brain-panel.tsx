import { Navigation } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Species, TICKS_PER_SECOND } from '../../../src/creatures/internal.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { draft } from '../draft.js';
import type { LivePen } from '../pen/live-pen.js';
import { BrainGraph } from './brain-graph.js';
import { describeNeuron } from './neuron-words.js';
import { paintTrace } from './paint.js';

const TRACE_TICKS = 2 * TICKS_PER_SECOND;
const MOST_INPUTS_LISTED = 12;

const brief = (value: number): number => Number(value.toPrecision(3));

interface BrainProps {
  pen: LivePen;
  /** Whether the draft may not be changed from here. */
  locked: boolean;
}

function NeuronCard({ pen, locked, species, index }: BrainProps & { species: Species; index: number }): JSX.Element {
  const neuron = species.model.neurons[index];
  const canvas = useRef<HTMLCanvasElement>(null);
  const reading = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let trace: number[] = [];
    const paint = (): void => {
      const frame = pen.frame.get();
      if (!frame || !canvas.current || !reading.current) return;
      if (frame.watched === index) trace = [...trace, ...frame.trace].slice(-TRACE_TICKS);
      paintTrace(canvas.current, trace, TRACE_TICKS);
      reading.current.textContent = frame.outputs[index]?.toFixed(2) ?? '';
    };
    paint();
    return pen.frame.watch(paint);
  }, [index]);

  const steers = species.creature.bend === index;
  const params = Object.entries(neuron.params).map(([name, value]) => `${name}:${brief(value)}`);
  const inputs = neuron.inputs.map(({ from, weight }) => `${from} (×${brief(weight)})`);
  const more = inputs.length > MOST_INPUTS_LISTED ? ` and ${inputs.length - MOST_INPUTS_LISTED} more` : '';
  return (
    <div class="neuron-card">
      <h3>{describeNeuron(neuron, index)}</h3>
      <div class="trace">
        <canvas ref={canvas} />
        <span ref={reading} title="Output" />
      </div>
      <p class="muted">
        {inputs.length > 0 && `Hears ${inputs.slice(0, MOST_INPUTS_LISTED).join(', ')}${more}. `}
        {params.length > 0 && <code>{params.join(' ')}</code>}
      </p>
      {neuron.class === '|' && (
        <Button
          icon={Navigation}
          pressed={steers}
          disabled={locked}
          onClick={() => draft.edit({ bend: steers ? undefined : index })}
        >
          Steer with this
        </Button>
      )}
    </div>
  );
}

/** The brain of the creature in the pen. */
export function BrainPanel({ pen, locked }: BrainProps): JSX.Element {
  const species = useValue(pen.species);
  const watched = useValue(pen.watched);
  if (!species?.model.neurons.length) {
    return (
      <section class="brain-panel empty" aria-label="Brain">
        <p class="muted">No brain yet. Train it to grow one, or write neurons in [brackets].</p>
      </section>
    );
  }
  const chosen = watched !== undefined && watched < species.model.neurons.length ? watched : undefined;
  return (
    <section class="brain-panel" aria-label="Brain">
      <BrainGraph species={species} frames={pen.frame} chosen={chosen} onChoose={(index) => pen.watched.set(index)} />
      {chosen === undefined ? (
        <div class="neuron-card legend muted">
          <h3>Its brain, live</h3>
          <p>Signals run down to the square muscles.</p>
          <p>Each neuron fills up for plus, and down for minus.</p>
          <p>Choose one to trace it, or to steer with it.</p>
        </div>
      ) : (
        <NeuronCard pen={pen} locked={locked} species={species} index={chosen} />
      )}
    </section>
  );
}
