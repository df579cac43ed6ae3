import { clamp } from '@packhunt/core/math';
import type { Spot } from '../../../src/creatures/internal.js';
import { listenToPointer } from '../../play/pointer.js';
import type { Stage } from '../../stage/stage.js';
import { toast } from '../../ui/toasts.js';
import { PEN_SIZE } from './frame.js';
import type { LivePen } from './live-pen.js';

/** m */
const KEY_REACH = 8;
const EDGE_MARGIN = 8;
/** Turns from straight up the screen, to the left. */
const ARROW_TURNS: Record<string, number> = { ArrowUp: 0, ArrowLeft: 0.25, ArrowDown: 0.5, ArrowRight: 0.75 };

/** Sends the creature where the user clicks, taps or points an arrow key. Returns a function that ends it. */
export function takeOrders(stage: Stage, pen: LivePen): () => void {
  const listening = new AbortController();
  const { element } = stage;

  const send = (spot: Spot): boolean => {
    if (pen.species.get()?.creature.bend === undefined) {
      toast('It cannot be steered yet. Train it first.');
      return false;
    }
    const reach = PEN_SIZE / 2 - EDGE_MARGIN;
    pen.goal = { x: clamp(spot.x, -reach, reach), z: clamp(spot.z, -reach, reach) };
    pen.paused.set(false);
    return true;
  };
  const point = (event: KeyboardEvent): void => {
    const from = pen.frame.get()?.position;
    if (!from || !Object.hasOwn(ARROW_TURNS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const angle = stage.orbit.getAzimuthalAngle() + 2 * Math.PI * ARROW_TURNS[event.key];
    send({ x: from.x - KEY_REACH * Math.sin(angle), z: from.z - KEY_REACH * Math.cos(angle) });
  };

  element.tabIndex = 0;
  const ignore = (): void => {};
  const actions = { choose: send, walk: send, alternate: ignore, hover: ignore };
  listenToPointer({ stage, heightAt: () => 0 }, actions, listening.signal);
  element.addEventListener('keydown', point, listening);
  return () => listening.abort();
}
