import type { Engine } from '../../creatures/engine.js';
import { InputError } from '../../input/input-error.js';
import { THAWS } from '../frozen/generated/all.js';
import { isFrozen } from '../frozen/pursuits.js';
import type { Replay } from './replay.js';
import { Replayer } from './replayer.js';

// A constructor cannot wait for a module, so this one imports every frozen pursuit and runs only the one that it needs.
// The app and the commands can wait: they use `Replayer` with `loadFrozen`.

/** Runs a replay again and checks it along the way. To pause, stop stepping. It holds engine memory until `dispose`. */
export class Playback extends Replayer {
  constructor(engine: Engine, replay: Replay) {
    const { setup } = replay;
    super(engine, replay, isFrozen(setup) ? THAWS[setup.pursuit - 1]({ InputError }) : undefined);
  }
}
