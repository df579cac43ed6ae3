import type { Spot } from '../../src/creatures/internal.js';
import { watchKeys } from '../game/keys.js';
import type { GameScene } from '../game/scene/game-scene.js';

/** By place on the keyboard: right and down the screen. */
const WAYS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};

/** How far ahead a held key sends the player, and how far it walks on when the key is let go, m. */
const STRIDE = { held: 9, released: 2.5 };
const REPEAT_SECONDS = 0.25;

/**
 * Walks the player while keys are held, until `signal` aborts, by the same orders that clicks give. Returns a function
 * that tells the way that they point, if any.
 */
export function listenToWalkingKeys(
  { stage, session, player }: GameScene,
  signal: AbortSignal,
): () => Spot | undefined {
  let lastWay: Spot | undefined;
  let untilRepeat = 0;
  const held = watchKeys(Object.keys(WAYS), steer, signal);

  function heldWay(): Spot | undefined {
    const [right, down] = [0, 1].map((axis) => Math.sign([...held].reduce((sum, key) => sum + WAYS[key][axis], 0)));
    if (right === 0 && down === 0) return undefined;
    const angle = Math.atan2(down, right) - stage.orbit.getAzimuthalAngle();
    return { x: Math.cos(angle), z: Math.sin(angle) };
  }

  function steer(): void {
    const way = heldWay();
    const toward = way ?? lastWay;
    const stride = way ? STRIDE.held : STRIDE.released;
    const { x, z } = player.position;
    if (toward) session.order({ x: x + stride * toward.x, z: z + stride * toward.z });
    lastWay = way;
    untilRepeat = REPEAT_SECONDS;
  }

  const stop = stage.onFrame((seconds) => {
    untilRepeat -= seconds;
    if (lastWay && untilRepeat <= 0) steer();
    return false;
  });
  signal.addEventListener('abort', stop);
  return heldWay;
}
