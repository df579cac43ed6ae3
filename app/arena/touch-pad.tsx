import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls } from './controls.js';

/** From the stick's middle to full throttle, px. */
const THROW = 40;
const AT_REST = { x: 0, z: 0 };

const capture = (event: PointerEvent): void => (event.currentTarget as Element).setPointerCapture(event.pointerId);

/** A stick and a trigger for thumbs. They show only on a touch screen. */
export function TouchPad({ controls }: { controls: Controls }): JSX.Element {
  const [knob, setKnob] = useState(AT_REST);
  const push = (event: PointerEvent): void => {
    const pad = event.currentTarget as Element;
    if (event.type === 'pointerdown') capture(event);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, z] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const reach = Math.max(THROW, Math.hypot(x, z));
    controls.stick = { x: x / reach, y: 0, z: z / reach };
    setKnob(controls.stick);
  };
  const letGo = (): void => {
    controls.stick = undefined;
    setKnob(AT_REST);
  };
  const pull = (event: PointerEvent): void => {
    capture(event);
    controls.holdTrigger(true);
  };
  return (
    <div class="touch-pad">
      <div class="stick hides-view" onPointerDown={push} onPointerMove={push} onLostPointerCapture={letGo}>
        <i style={{ translate: `${THROW * knob.x}px ${THROW * knob.z}px` }} />
      </div>
      <button
        type="button"
        class="button primary trigger hides-view"
        aria-label="Fire"
        onPointerDown={pull}
        onLostPointerCapture={() => controls.holdTrigger(false)}
      >
        <Crosshair size={36} strokeWidth={2.5} aria-hidden />
      </button>
    </div>
  );
}
