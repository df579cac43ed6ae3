import { FARTHEST, isAbsent, object, record, refuseKey, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { INTENT, type Intent } from './knowledge.js';

const checkWhole = record(INTENT);
const KEYS = new Set(Object.keys(INTENT));

/** Copies a point in place. Adding zero turns -0 into 0, as a save would. */
export function setPoint(to: Vector, { x, y, z }: Vector): Vector {
  to.x = x + 0;
  to.y = y + 0;
  to.z = z + 0;
  return to;
}

/** The common check reads points of every shape, which makes it box their numbers. So it gets only those in doubt. */
function takePoint(to: Vector, given: Vector | undefined): Vector | undefined {
  if (isAbsent(given)) return undefined;
  const { x, y, z } = given;
  const areNumbers = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
  const isPlain = typeof given === 'object' && !Array.isArray(given) && areNumbers;
  return setPoint(to, isPlain && Math.abs(x) + Math.abs(y) + Math.abs(z) <= FARTHEST ? given : vector(given, ''));
}

/** A checked copy of what a behaviour wants. Each member has one, which is written over in every update. */
export class HeldIntent implements Record<keyof Intent, unknown> {
  state: Intent['state'];
  reason: Intent['reason'];
  goal: Intent['goal'];
  within: Intent['within'];
  pace: Intent['pace'];
  lookAt: Intent['lookAt'];
  oneWay: Intent['oneWay'];
  claim: Intent['claim'];
  lasts: Intent['lasts'];
  attack: Intent['attack'];
  cover: Intent['cover'];
  crouch: Intent['crouch'];
  readonly #goal = { x: 0.5, y: 0.5, z: 0.5 };
  readonly #lookAt = { x: 0.5, y: 0.5, z: 0.5 };

  /** It names a field only if it must. */
  take(given: Intent, behaviour: string): this {
    try {
      for (const key in object(given, '')) if (!KEYS.has(key)) refuseKey('', key, KEYS);
      this.#copy(given);
    } catch {
      this.#copy(checkWhole(given, `${behaviour}.decide()`));
    }
    return this;
  }

  #copy(given: Intent): void {
    this.goal = takePoint(this.#goal, given.goal);
    this.lookAt = takePoint(this.#lookAt, given.lookAt);
    this.state = INTENT.state(given.state, '');
    this.reason = INTENT.reason(given.reason, '');
    this.within = INTENT.within(given.within, '');
    this.pace = INTENT.pace(given.pace, '');
    this.oneWay = INTENT.oneWay(given.oneWay, '');
    this.claim = INTENT.claim(given.claim, '');
    this.lasts = INTENT.lasts(given.lasts, '');
    this.attack = INTENT.attack(given.attack, '');
    this.cover = INTENT.cover(given.cover, '');
    this.crouch = INTENT.crouch(given.crouch, '');
  }
}
