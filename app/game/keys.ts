import type { Stage } from '../stage/stage.js';

/** Whether a key press is meant for the game, and not for a dialog, a field or the browser. */
export function isForTheGame({ ctrlKey, metaKey, altKey, target, code }: KeyboardEvent): boolean {
  // A checkbox has a use only for Space.
  const inputs = code === 'Space' ? 'input' : 'input:not([type=checkbox])';
  const isTaken = target instanceof Element && target.closest(`dialog, ${inputs}, select, textarea`);
  return !(ctrlKey || metaKey || altKey || isTaken);
}

/**
 * A control that was clicked keeps the focus, and would take the next Space or arrow from the game. This gives the
 * focus up after a click or tap, until `signal` aborts. A control that was reached by keyboard keeps it.
 */
export function releaseFocusAfterClicks(signal: AbortSignal): void {
  let isPointing = false;
  const release = ({ target }: Event, selector: string): void => {
    const control = isPointing && target instanceof Element && target.closest<HTMLElement>(selector);
    if (control && !control.closest('dialog')) control.blur();
  };
  // Before the control's own listener, which may open a dialog that notes where to put the focus back.
  const options = { signal, capture: true };
  for (const type of ['pointerdown', 'pointerup', 'keydown']) {
    const note = (): void => {
      isPointing = type !== 'keydown';
    };
    addEventListener(type, note, options);
  }
  addEventListener('click', (event) => release(event, '.button, summary, [type=checkbox], [type=range]'), options);
  addEventListener('change', (event) => release(event, 'select, [type=range]'), options);
}

/** Which of some keys, by their `code`, are down now. It listens until `signal` aborts. */
export function watchKeys(codes: string[], onChange: () => void, signal: AbortSignal): ReadonlySet<string> {
  const held = new Set<string>();
  const press = (event: KeyboardEvent): void => {
    if (!codes.includes(event.code) || !isForTheGame(event)) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.add(event.code);
    onChange();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', ({ code }) => held.delete(code) && onChange(), { signal });
  addEventListener('blur', () => held.clear(), { signal });
  return held;
}

/** By key: radians a second to the left and upward, and how fast it zooms out. */
const CAMERA_KEYS: Record<string, [left: number, up: number, out: number]> = {
  KeyQ: [-1.6, 0, 0],
  KeyE: [1.6, 0, 0],
  PageUp: [0, 0.8, 0],
  PageDown: [0, -0.8, 0],
  KeyZ: [0, 0, -1],
  KeyX: [0, 0, 1],
};

/** Turns, tilts and zooms the camera from the keyboard, until `signal` aborts. */
export function listenToCameraKeys(stage: Stage, signal: AbortSignal): void {
  const held = watchKeys(Object.keys(CAMERA_KEYS), () => stage.invalidate(), signal);
  const stop = stage.onFrame((seconds) => {
    for (const [left, up, out] of [...held].map((code) => CAMERA_KEYS[code])) {
      stage.orbit.rotateLeft(left * seconds);
      stage.orbit.rotateUp(up * seconds);
      stage.look({ distance: stage.orbit.getDistance() * Math.exp(out * seconds) });
    }
    return held.size > 0;
  });
  signal.addEventListener('abort', stop);
}
