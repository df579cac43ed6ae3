import type { Spot } from '../../src/creatures/internal.js';
import { isForTheGame, listenToCameraKeys, releaseFocusAfterClicks } from '../game/keys.js';
import type { GameScene } from '../game/scene/game-scene.js';
import { toggleMute } from '../sound/mute-button.js';
import type { Value } from '../store/value.js';
import { listenToPointer } from './pointer.js';
import { Thrower } from './thrower.js';
import { listenToWalkingKeys } from './walking-keys.js';

/**
 * Lets the user play a scene by mouse, touch and keyboard. While `armed`, a click or tap throws. Returns a function
 * that ends it.
 */
export function takeControl(scene: GameScene, armed: Value<boolean>): () => void {
  const { session, stage } = scene;
  const listening = new AbortController();
  const { signal } = listening;
  const heldWay = listenToWalkingKeys(scene, signal);
  const thrower = scene.hunt && new Thrower(scene, armed, heldWay, signal);

  const choose = (spot: Spot): boolean => {
    if (!session.takesOrders) return false;
    if (armed.get()) {
      thrower?.throwAt(spot);
      return false;
    }
    session.order(spot);
    scene.marks.ripple(spot, 1.8, 0xffffff);
    scene.sound('order');
    return true;
  };
  const walk = (spot: Spot): void => session.order(spot);
  const hover = (spot: Spot | undefined): void => {
    if (thrower) thrower.hovered = spot;
  };
  listenToPointer(scene, { choose, walk, hover, alternate: (spot) => thrower?.throwAt(spot) }, signal);
  listenToCameraKeys(stage, signal);
  releaseFocusAfterClicks(signal);

  const onKey = (event: KeyboardEvent): void => {
    if (!isForTheGame(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === 'm') toggleMute();
    else if (key === 'escape' && armed.get()) armed.set(false);
    else if (key === 'p' || key === 'escape') session.setPaused(!session.state.get().finished);
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
  return () => listening.abort();
}
