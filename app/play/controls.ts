import type { Spot } from '../../src/creatures/ground.js';
import { isForTheGame, listenToCameraKeys } from '../game/keys.js';
import type { GameScene } from '../game/scene/game-scene.js';
import { toggleMute } from '../sound/mute-button.js';
import { listenToPointer } from './pointer.js';
import { listenToWalkingKeys } from './walking-keys.js';

/** Lets the user play a scene by mouse, touch and keyboard. Returns a function that ends it. */
export function takeControl(scene: GameScene): () => void {
  const { session, stage } = scene;
  const listening = new AbortController();
  const { signal } = listening;

  const choose = (spot: Spot): boolean => {
    if (!session.takesOrders) return false;
    session.order(spot);
    scene.marks.ripple(spot, 1.8, 0xffffff);
    scene.sound('order');
    return true;
  };
  const walk = (spot: Spot): void => session.order(spot);
  listenToPointer(scene, { choose, walk, alternate() {}, hover() {} }, signal);
  listenToWalkingKeys(scene, signal);
  listenToCameraKeys(stage, signal);

  const onKey = (event: KeyboardEvent): void => {
    if (!isForTheGame(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === 'm') toggleMute();
    else if (key === 'p' || key === 'escape') session.setPaused(!session.state.get().finished);
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
  return () => listening.abort();
}
