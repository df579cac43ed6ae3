import { clamp } from '@packhunt/core/math';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useValue } from '../store/value.js';
import { startDrag } from './drag.js';
import type { LabView } from './view/lab-view.js';

/** Right and down the screen. */
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Degrees. */
const TURNS: Record<string, number> = { KeyQ: 15, KeyE: -15 };
/** By one press of an arrow, and with Shift, m. */
const STRIDE = { plain: 0.5, fine: 0.1 };

function nudge({ lab, stage }: LabView, name: string, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.code in ARROWS || event.code in TURNS)) return;
  event.preventDefault();
  const { x, z, yaw } = lab.pieceNamed(name);
  const [right, down] = (ARROWS[event.code] ?? [0, 0]).map((sign) => sign * STRIDE[event.shiftKey ? 'fine' : 'plain']);
  const turn = stage.orbit.getAzimuthalAngle();
  lab.change(name, {
    x: x + right * Math.cos(turn) + down * Math.sin(turn),
    z: z + down * Math.cos(turn) - right * Math.sin(turn),
    yaw: yaw + (TURNS[event.code] ?? 0),
  });
}

/** A name over each piece, which is also its handle for the mouse, a finger and the keyboard. */
export function Tags({ view }: { view: LabView }): JSX.Element {
  const { lab, stage } = view;
  const { setup, report, selected } = useValue(lab.state);
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = (): undefined => {
      const { width, height } = stage.size;
      const buttons = [...(layer.current?.querySelectorAll('button') ?? [])];
      // All are measured before any is moved, or each would force a reflow.
      const insets = buttons.map((button) => button.offsetWidth / 2 + 2);
      for (const [i, button] of buttons.entries()) {
        const piece = lab.pieceNamed(button.dataset.piece as string);
        const { x, y } = stage.viewPointOf({ ...piece, y: piece.lift + piece.height + 0.6 });
        // Kept in view, so that a piece that has left it can be dragged back.
        const [keptX, keptY] = [clamp(x, insets[i], width - insets[i]), clamp(y, 34, height)];
        Object.assign((button.parentElement as HTMLElement).style, { left: `${keptX}px`, top: `${keptY}px` });
      }
    };
    place();
    return stage.onFrame(place);
  }, [view]);
  return (
    <div class="lab-tags" ref={layer}>
      {setup.pieces.map(({ name, label, kind }) => (
        <div key={name}>
          <button
            type="button"
            class={kind}
            data-piece={name}
            aria-pressed={name === selected}
            aria-describedby="lab-keys"
            onFocus={() => lab.select(name)}
            onPointerDown={(event) => startDrag(view, name, event)}
            onKeyDown={(event) => nudge(view, name, event)}
          >
            <span>
              {label}
              {report.notes?.[name] && <b>{report.notes[name]}</b>}
            </span>
          </button>
        </div>
      ))}
    </div>
  );
}
