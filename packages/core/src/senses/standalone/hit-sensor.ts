import { object, optional, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { type HitReport, reportHit } from '../hits/report.js';

/** Who hit me, and from where, whatever the range or angle. */
export class HitSensor<T extends { position: Vector } = { position: Vector }> {
  /** The latest hit. Set it to `undefined` once you have dealt with it. */
  last: HitReport<T> | undefined;

  /** Reports a hit, and keeps the report as `last`. */
  hit(hit: {
    /** Who was hit. */
    victim: {
      /** Where it is. */
      position: Vector;
    };
    /** Who struck. */
    attacker?: T;
    /** Where the blow came from. Default: where the attacker is now. */
    position?: Vector;
  }): HitReport<T> {
    const { victim, attacker, position } = object(hit, 'hit');
    const origin =
      optional(vector)(position, 'position') ?? vector(object(attacker, 'attacker').position, 'attacker.position');
    this.last = reportHit(vector(object(victim, 'victim').position, 'victim.position'), hit.attacker, origin);
    return this.last;
  }
}
