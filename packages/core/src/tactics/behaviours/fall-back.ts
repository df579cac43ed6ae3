import { distance } from '../../math/index.js';
import type { FightingPosition } from '../places/fighting.js';
import type { Behaviour } from '../squad/behaviour.js';
import { above, BUILD, type Build, nextOn, pictureOf } from './soldier/ground.js';

/** Seconds between looks at whether its refuge still is one. */
const CHECK_GAP = 0.6;
/** Metres within which the foe has found it out, and within which it is at its refuge. */
const CORNERED = 6;
const THERE = 0.7;

export interface State {
  refuge: FightingPosition | undefined;
  checksAt: number;
  hasSaid: boolean;
}

/**
 * While the game says that it is hurt, it makes for cover some `retreat` metres further from the foe, and fires only if
 * that comes close.
 */
export const fallBack: Behaviour<State, Build & { pace: number; retreat: number }> = {
  name: 'fall-back',
  state: { refuge: undefined, checksAt: 0, hasSaid: false },
  settings: { pace: 1, retreat: 8, ...BUILD },
  decide(me, state, settings) {
    const hunt = me.isHurt && me.canWalk && !me.weapon?.isMelee ? me.hunt : undefined;
    if (!hunt) return undefined;
    const { time, position } = me;
    if (!me.isActive) Object.assign(state, { refuge: undefined, checksAt: 0, hasSaid: false });
    if (time >= state.checksAt) {
      const { eye } = pictureOf(me, hunt, settings);
      const spot = state.refuge && above(state.refuge.position, settings.crouchHeight);
      const isSafe = !!spot && !me.isStuck && distance(spot, eye) > CORNERED && me.isSheltered(spot, eye);
      if (isSafe || me.mayThink()) state.checksAt = time + CHECK_GAP;
      if (!isSafe && state.checksAt > time) {
        const range = Math.min(distance(position, eye), 2 * settings.retreat) + settings.retreat;
        const minRange = Math.max(CORNERED + 1, range - settings.retreat / 2);
        state.refuge = me.findFightingPosition({ threat: eye, range, minRange, height: settings.crouchHeight });
      }
    }
    const { refuge } = state;
    const isThere = !!refuge && me.isAt(refuge.position, THERE);
    const attack = me.isAt(hunt.position, CORNERED) && !!me.aim;
    // With no cover anywhere, it still gets further off.
    const away = { x: 2 * position.x - hunt.position.x, y: position.y, z: 2 * position.z - hunt.position.z };
    const isFar = !me.isAt(hunt.position, 2 * settings.retreat);
    const goal = refuge
      ? (nextOn(me, refuge.way) ?? refuge.position)
      : isFar
        ? undefined
        : me.floor.slide(position, away);
    if (!isThere && state.checksAt > 0 && goal) state.hasSaid ||= me.bark('falling-back', refuge?.position);
    return {
      reason: 'is hurt',
      goal,
      pace: settings.pace,
      lookAt: isThere || attack || !goal ? hunt.position : undefined,
      cover: refuge?.position,
      crouch: isThere && !attack,
      attack,
    };
  },
};
