import type { Behaviour } from '../../squad/behaviour.js';
import { hasTurn } from '../turns.js';
import { circle } from './circle.js';
import { closeIn } from './close-in.js';
import { lunge } from './lunge.js';
import { joinPack, type Standing } from './pack.js';
import type { RingSettings } from './rings.js';
import { slink } from './slink.js';

export interface Settings extends RingSettings {
  pace: number;
}

/**
 * Fights with a melee weapon. Biters stand round the foe in up to `rings` rings and circle it, and each darts in on its
 * turn and backs out again. `spacing` is the body widths that each takes up of a ring. `circling` scales how fast they
 * go round, and with 0 they stand.
 */
export const biter: Behaviour<Standing, Settings> = {
  name: 'biter',
  state: { slot: undefined, rim: undefined, turnAt: -1, answered: -1, seated: -1 },
  settings: { pace: 1, rings: 3, spacing: 2, circling: 1 },
  decide(me, standing, settings) {
    const { weapon } = me;
    const hunt = weapon?.isMelee ? me.hunt : undefined;
    if (!weapon || !hunt?.isInSight) return undefined;
    const { position: foe } = hunt;
    if (me.isHurt && me.canWalk) {
      standing.slot = standing.rim = undefined;
      return slink(me, hunt, weapon.range, settings, settings.pace);
    }
    // It snaps at what comes within reach, as a foe on a table.
    if (!me.canReach(foe)) {
      const isSnapping = me.isAt(foe, weapon.range) && me.canHit(foe);
      return isSnapping
        ? { state: hasTurn(me) ? 'lunge' : 'watch', reason: hunt.reason, lookAt: foe, attack: true }
        : undefined;
    }
    if (!me.isActive && hunt.isSensed) me.bark('contact', foe);
    joinPack(me, hunt, standing, settings);
    if (hasTurn(me)) {
      standing.turnAt = me.time;
      return lunge(me, hunt, weapon.range, settings.pace);
    }
    if (!standing.slot) return closeIn(me, hunt, standing.rim, weapon.range, settings.pace);
    return circle(me, hunt, standing.slot, weapon.range, settings.pace);
  },
};
