import { amount, flag, fraction, listOf, text, whole } from '../../fields/checks.js';
import type { Field, ValuesOf } from '../../fields/field.js';
import { metres } from '../../fields/units.js';
import { WITHIN_LOSE_RANGE } from '../../kernel/layout/sight.js';
import { isExposedEnough, loseRangeInLight, rangeInLight } from '../../kernel/sight/viewer.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { isDue } from '../../math/time.js';
import { distance, length, subtract, type Vector } from '../../math/vector.js';
import { attitudeMask } from '../../state/teams.js';
import { nameOfHit, percent, toldApart } from '../../state/words.js';
import { pointsOf } from '../bodies/body-points.js';
import type { Lighting } from '../light/lighting.js';
import type { Member, State } from '../state.js';
import { eyeOf } from './eye.js';
import { LINE_OF_SIGHT, lineOfSight, pointsOn } from './line-of-sight.js';
import { whyOutOfView } from './out-of-view.js';
import { loseRangeOf, type SightSettings, type ViewZone, zonesOf } from './settings.js';
import { angleBetween, isInView } from './view.js';

/**
 * The first test that failed, in the order in which sight runs them, or else `noticing`, `seen` or `losing`.
 * - `removed`: one of the two was removed.
 * - `blind`: it has no sight, or that is switched off.
 * - `ignored`: its attitude to the other is not in `sight.detects`.
 * - `out-of-range`: see `distance`.
 * - `out-of-view`: see `angle`.
 * - `too-dark`: it would be in range in full light. See `light`.
 * - `blocked`: see `blocker`.
 * - `too-faint`: `exposure` is below `sight.minExposure`.
 * - `noticing`: `awareness` is not yet 1.
 * - `seen`: all passed.
 * - `losing`: hidden, but for less than `sight.loseTime`, so still seen.
 */
export type Reason =
  | 'removed'
  | 'blind'
  | 'ignored'
  | 'out-of-range'
  | 'out-of-view'
  | 'too-dark'
  | 'blocked'
  | 'too-faint'
  | 'noticing'
  | 'seen'
  | 'losing';

export const SIGHT_EXPLANATION = {
  ...LINE_OF_SIGHT,
  /** Whether it sees the other. */
  seen: flag,
  /** Why, in one word. */
  reason: text as Field<Reason>,
  /** The reason as a sentence, with its figures. */
  text,
  /** Metres from the eye to the target's centre. */
  distance: metres,
  /** Degrees between `forward` and the target. */
  angle: amount,
  /** How full its meter for the other is. */
  awareness: fraction,
  /** The light on the target. */
  light: fraction,
  /** The cones that hold the target: 0 for the main one, and from 1 up for those of `sight.zones`. */
  zones: listOf(whole),
};

export interface SightExplanation extends ValuesOf<typeof SIGHT_EXPLANATION> {}

type Systems = Knowledge & { light: Lighting };
type Verdict = [Reason, string];

export const explainRemoved = (): SightExplanation => ({
  seen: false,
  reason: 'removed',
  text: 'One of the two was removed.',
  distance: 0,
  angle: 0,
  awareness: 0,
  light: 0,
  zones: [],
  exposure: 0,
  blocker: undefined,
  rays: [],
});

/** Runs sight's tests for one pair, from where they stand now, and fills in `result` as it goes. */
class Inquiry {
  readonly result = explainRemoved();
  readonly #eye: Vector;
  readonly #center: Vector;
  readonly #points: Vector[];
  readonly #wasSeen: boolean;

  constructor(
    private readonly state: State<Systems>,
    private readonly viewer: Member,
    private readonly target: Member,
  ) {
    const { awareness, light } = state.systems;
    this.#eye = eyeOf(state, viewer);
    this.#center = state.positionOf(target);
    this.#points = pointsOn(state.poseOf(target), pointsOf(target.settings.body));
    this.#wasSeen = awareness.sees(viewer.slot, target.slot);
    this.result.distance = distance(this.#center, this.#eye);
    this.result.angle = angleBetween(viewer.agent.forward, subtract(this.#center, this.#eye));
    this.result.awareness = awareness.levelOf(viewer.slot, target.slot);
    this.result.light = light.on(target);
  }

  verdict(): Verdict {
    const { state, viewer, target, result } = this;
    const { sight, team } = viewer.settings;
    if (!sight?.enabled) return ['blind', 'It has no sight, or that is switched off.'];
    if (viewer === target) return ['ignored', 'An agent does not see itself.'];
    if (!(state.attitudeOf(viewer.slot, target.slot) & attitudeMask(sight.detects))) {
      return [
        'ignored',
        `The target is a ${state.teams.get(team, target.settings.team)}, which is not in sight.detects.`,
      ];
    }
    const hidden = this.#testRangeAndView(sight) ?? this.#testLineOfSight(sight);
    if (hidden) return this.#allowGrace(sight, hidden);
    const shows = `${percent(result.exposure)} exposed${result.light < 1 ? ` in ${percent(result.light)} light` : ''}`;
    const zones = zonesOf(sight);
    const takesTime = result.zones.every((zone) => (zones[zone].noticeTime ?? sight.noticeTime) > 0);
    if (!this.#wasSeen && takesTime && result.awareness < 1) {
      const gain = sight.motionGain * length(target.agent.velocity);
      const motion = gain > 0 ? ` Its motion quickens that by ${Math.round(100 * gain)}%.` : '';
      return ['noticing', `Noticing: ${shows}, and the meter is at ${percent(result.awareness)}.${motion}`];
    }
    return ['seen', `Seen: ${state.unit.tell(result.distance)} away, ${shows}.`];
  }

  #testRangeAndView(sight: SightSettings): Verdict | undefined {
    const { state, viewer, target, result } = this;
    const zones = zonesOf(sight);
    const holds = (mask: number): boolean => (this.#wasSeen ? mask !== 0 : mask > WITHIN_LOSE_RANGE);
    const mask = state.heap.kernel.zonesHolding(viewer.slot, target.slot, result.light);
    result.zones = [...zones.keys()].filter((zone) => mask & (1 << zone));
    if (holds(mask)) return undefined;

    const points = [this.#center, ...this.#points];
    const eye = { ...state.poseOf(viewer), position: this.#eye };
    const isFacing = (zone: ViewZone): boolean => points.some((point) => isInView(zone, eye, point));
    const reachOf = (zone: ViewZone, light: number): number => {
      const range = rangeInLight(zone.range, sight.darkRange, light);
      return this.#wasSeen ? loseRangeInLight(zone.range, loseRangeOf(sight, zone), range) : range;
    };
    const farthest = (among: ViewZone[], light: number): number =>
      Math.max(...among.map((zone) => reachOf(zone, light)));
    const facing = zones.filter(isFacing);
    if (holds(state.heap.kernel.zonesHolding(viewer.slot, target.slot, 1))) {
      const [away, reach] = state.unit.toldApart(result.distance, farthest(facing, result.light));
      return ['too-dark', `Too dark: ${away} away, and in ${percent(result.light)} light sight ends at ${reach}.`];
    }
    const nearest = Math.min(...points.map((point) => distance(point, this.#eye)));
    const reaching = zones.filter((zone) => nearest <= reachOf(zone, 1));
    if (reaching.length === 0 || reaching.some(isFacing)) {
      const [away, reach] = state.unit.toldApart(result.distance, farthest(reaching.length > 0 ? facing : zones, 1));
      return ['out-of-range', `Out of range: ${away} away, and sight ends at ${reach}.`];
    }
    const widest = reaching.reduce((a, b) => (b.fov > a.fov ? b : a));
    return ['out-of-view', whyOutOfView(widest, eye, this.#center)];
  }

  #testLineOfSight({ layers, minExposure }: SightSettings): Verdict | undefined {
    const { state, viewer, target, result } = this;
    Object.assign(result, lineOfSight(state.rays, layers, this.#eye, this.#points, viewer.agent, target.agent));
    if (result.exposure === 0 && result.blocker) {
      return [
        'blocked',
        `Blocked by ${nameOfHit(result.blocker)}, ${state.unit.tell(result.blocker.distance)} from the eye.`,
      ];
    }
    result.exposure *= target.settings.visibility;
    if (isExposedEnough(result.exposure, minExposure)) return undefined;
    let [exposed, needed] = [percent(result.exposure), percent(minExposure)];
    if (exposed === needed) [exposed, needed] = toldApart(100 * result.exposure, 100 * minExposure).map((n) => `${n}%`);
    return ['too-faint', `Too faint: ${exposed} exposed, and it takes ${needed}.`];
  }

  #allowGrace({ loseTime }: SightSettings, hidden: Verdict): Verdict {
    const { time, systems } = this.state;
    const glimpse = this.#wasSeen ? systems.memory.recall(this.viewer.slot, this.target.slot) : undefined;
    if (!glimpse || isDue(time, glimpse.time, loseTime)) return hidden;
    const [seconds, limit] = toldApart(time - glimpse.time, loseTime);
    return ['losing', `Still seen: hidden for ${seconds} s, and it is lost after ${limit} s. ${hidden[1]}`];
  }
}

export function explainSight(state: State<Systems>, viewer: Member, target: Member): SightExplanation {
  const inquiry = new Inquiry(state, viewer, target);
  const [reason, text] = inquiry.verdict();
  return { ...inquiry.result, seen: reason === 'seen' || reason === 'losing', reason, text };
}
