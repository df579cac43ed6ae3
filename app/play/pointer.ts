import type { Spot } from '../../src/creatures/internal.js';
import type { GameScene } from '../game/scene/game-scene.js';
import type { PagePoint } from '../stage/stage.js';

export interface PointerActions {
  /** A left click or a tap. Returns whether holding the button on should keep steering. */
  choose(spot: Spot): boolean;
  walk(spot: Spot): void;
  /** A single right click. */
  alternate(spot: Spot): void;
  /** The ground under the mouse, in every frame. */
  hover(spot: Spot | undefined): void;
}

const DOUBLE_CLICK_MS = 400;
/** A finger or a double click that moves further than this is something else, px. */
const SLACK = 12;
/** A held button steers after this time, and as often, s. */
const STEER_SECONDS = 0.25;

const apart = (a: PagePoint, b: PagePoint): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Turns clicks and taps on the ground into actions, until `signal` aborts. What moves the camera is left alone. */
export function listenToPointer(
  { stage, heightAt }: Pick<GameScene, 'stage' | 'heightAt'>,
  actions: PointerActions,
  signal: AbortSignal,
): void {
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    stage.element.addEventListener(type, listener, { signal });
  const spotAt = (point: PagePoint | undefined): Spot | undefined => point && stage.groundAt(point, heightAt);
  let mouse: PagePoint | undefined;
  let tap: PointerEvent | undefined;
  let untilSteering: number | undefined;
  let rightClick: { event: PointerEvent; timer: ReturnType<typeof setTimeout> } | undefined;

  function onRightClick(event: PointerEvent, spot: Spot): void {
    const first = rightClick;
    clearTimeout(first?.timer);
    rightClick = undefined;
    if (first && apart(first.event, event) <= SLACK) {
      actions.walk(spot);
      return;
    }
    const timer = setTimeout(() => {
      rightClick = undefined;
      if (!signal.aborted) actions.alternate(spot);
    }, DOUBLE_CLICK_MS);
    rightClick = { event, timer };
  }

  on('pointerdown', (event) => {
    if (event.pointerType === 'touch') {
      tap = event.isPrimary ? event : undefined;
      return;
    }
    mouse = event;
    const spot = spotAt(event);
    if (!spot || event.shiftKey || event.ctrlKey || event.metaKey) return;
    if (event.button === 0 && actions.choose(spot)) untilSteering = 2 * STEER_SECONDS;
    if (event.button === 2) onRightClick(event, spot);
  });
  on('pointermove', (event) => {
    if (event.pointerType !== 'touch') mouse = event;
    else if (tap && apart(tap, event) > SLACK) tap = undefined;
    if (event.buttons !== 1 || event.shiftKey) untilSteering = undefined;
  });
  on('pointerup', (event) => {
    const spot = tap && spotAt(event);
    if (spot) actions.choose(spot);
    tap = untilSteering = undefined;
  });
  on('pointercancel', () => {
    tap = untilSteering = undefined;
  });
  on('pointerleave', () => {
    mouse = undefined;
  });

  const stopSteering = stage.onFrame((seconds) => {
    const spot = spotAt(mouse);
    actions.hover(spot);
    if (untilSteering === undefined) return false;
    untilSteering -= seconds;
    if (untilSteering > 0) return true;
    untilSteering = STEER_SECONDS;
    if (spot) actions.walk(spot);
    return true;
  });
  signal.addEventListener('abort', stopSteering);
}
