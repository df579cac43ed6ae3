import { atan2, cos, distance, hypot, sin, type Vector } from '../../math/index.js';
import type { Danger } from '../fight/fields.js';
import type { Behaviour, Self } from '../squad/behaviour.js';

/** Metres beyond a danger's edge within which it runs, and to which it runs. */
const EDGE = 0.5;
const CLEAR = 1.5;
const SPOKES = 12;
/** Seconds between choices of a way out, and for which it waits outside for the danger to pass. */
const RETHINK = 0.5;
const WAIT = 3;

/** Metres of height that do not count, since a position may be feet or a centre. */
const BODY = 1.5;

const gapBetween = (a: Vector, b: Vector): number =>
  hypot(hypot(a.x - b.x, a.z - b.z), Math.max(0, Math.abs(a.y - b.y) - BODY));

/** Metres by which a point is outside all dangers, or below 0. */
const roomAt = (point: Vector, dangers: readonly Danger[]): number =>
  dangers.reduce((least, { position, radius }) => Math.min(least, gapBetween(position, point) - radius), Infinity);

/** The shortest run along the floor that gets clear, or else the one that gets furthest. */
function wayOut(me: Self, dangers: readonly Danger[], from: Danger): Vector {
  const { position, floor } = me;
  // Those who stand right on it each take another way.
  const away = atan2(position.z - from.position.z, position.x - from.position.x) + (me.isAt(from.position) ? me.id : 0);
  let [best, most] = [position, -Infinity];
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const [angle, far] = [away + (2 * Math.PI * spoke) / SPOKES, from.radius + CLEAR];
    const rim = { x: from.position.x + far * cos(angle), y: position.y, z: from.position.z + far * sin(angle) };
    const end = floor.slide(position, rim);
    const room = roomAt(end, dangers);
    const score = 10 * Math.min(room, 2 * EDGE) - distance(position, end);
    if (score > most) [best, most] = [end, score];
    if (spoke === 0 && room >= 2 * EDGE) break;
  }
  return best;
}

/** Runs out of a danger that the game has marked, and waits a little for it to pass. A soldier in a fight goes on fighting. */
export const scatter: Behaviour<{ goal: Vector | undefined; chosenAt: number }, { pace: number }> = {
  name: 'scatter',
  state: { goal: undefined, chosenAt: 0 },
  settings: { pace: 1 },
  decide(me, state, { pace }) {
    const { dangers } = me;
    if (dangers.length === 0 || !me.canWalk) return undefined;
    const { position, time, isActive } = me;
    const nearest = dangers.reduce((a, b) => (roomAt(position, [b]) < roomAt(position, [a]) ? b : a));
    const room = roomAt(position, [nearest]);
    if (room >= EDGE) {
      const isFighting = me.weapon?.isMelee === false && me.hunt?.isInSight;
      if (!isActive || room > 2 * CLEAR || time - state.chosenAt > WAIT || isFighting) return undefined;
      return { reason: 'keeps clear of a danger', goal: state.goal, pace, lookAt: nearest.position };
    }
    if (me.age < RETHINK) me.bark('danger', nearest.position, true);
    if (!isActive || time - state.chosenAt >= RETHINK)
      Object.assign(state, { goal: wayOut(me, dangers, nearest), chosenAt: time });
    return { reason: 'runs from a danger', goal: state.goal, pace, oneWay: true };
  },
};
