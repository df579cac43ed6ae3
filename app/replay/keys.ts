import { Vector3 } from 'three';
import { isForTheGame, listenToCameraKeys, releaseFocusAfterClicks, watchKeys } from '../game/keys.js';
import { toggleMute } from '../sound/mute-button.js';
import type { Stage } from '../stage/stage.js';
import type { RemoteControl } from './remote-control.js';

const SKIP_SECONDS = 5;
const NUDGE_SECONDS = 0.1;

const ACTIONS: Record<string, (remote: RemoteControl) => void> = {
  ' ': (remote) => remote.toggle(),
  p: (remote) => remote.toggle(),
  arrowleft: (remote) => remote.skip(-SKIP_SECONDS),
  arrowright: (remote) => remote.skip(SKIP_SECONDS),
  ',': (remote) => remote.nudge(-NUDGE_SECONDS),
  '.': (remote) => remote.nudge(NUDGE_SECONDS),
  home: (remote) => remote.seek(0),
  end: (remote) => remote.seek(remote.ticks),
  '-': (remote) => remote.shiftSpeed(-1),
  '+': (remote) => remote.shiftSpeed(1),
  '=': (remote) => remote.shiftSpeed(1),
  c: ({ isFree }) => isFree.set(!isFree.get()),
  m: toggleMute,
};

/** Returns a function that stops listening. */
export function listenToReplayKeys(remote: RemoteControl): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
    // The slider's own step, a tick, is too fine for arrow keys.
    const isOurs = isForTheGame(event) || (isOn('[type=range]') && !(ctrlKey || metaKey || altKey));
    const action = ACTIONS[key.toLowerCase()];
    if (!action || !isOurs || (key === ' ' && isOn('button'))) return;
    event.preventDefault();
    action(remote);
  };
  const listening = new AbortController();
  addEventListener('keydown', onKey, listening);
  releaseFocusAfterClicks(listening.signal);
  return () => listening.abort();
}

/** By key: to the right, and toward the viewer. */
const PAN_KEYS: Record<string, [right: number, near: number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};
/** Camera distances a second. */
const PAN_SPEED = 0.6;
const UP = new Vector3(0, 1, 0);

/** Lets keys move the camera, and the pointer too while it is free. Returns a function that ends it. */
export function controlCamera(stage: Stage, { isFree }: RemoteControl): () => void {
  const { orbit } = stage;
  const listening = new AbortController();
  const allowPanning = (): void => void Object.assign(orbit, { enablePan: isFree.get(), screenSpacePanning: false });
  const onPanKey = (): void => {
    if (held.size > 0) isFree.set(true);
    stage.invalidate();
  };
  const held = watchKeys(Object.keys(PAN_KEYS), onPanKey, listening.signal);
  const pan = (seconds: number): boolean => {
    for (const [right, near] of [...held].map((code) => PAN_KEYS[code])) {
      const way = new Vector3(right, 0, near).applyAxisAngle(UP, orbit.getAzimuthalAngle());
      stage.look({ target: way.multiplyScalar(PAN_SPEED * orbit.getDistance() * seconds).add(orbit.target) });
    }
    return held.size > 0;
  };
  allowPanning();
  listenToCameraKeys(stage, listening.signal);
  const stops = [isFree.watch(allowPanning), stage.onFrame(pan), () => listening.abort()];
  return () => {
    for (const stop of stops) stop();
  };
}
