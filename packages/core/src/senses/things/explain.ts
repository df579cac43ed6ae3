import { fraction, oneOf, optional, orNull, record, text } from '../../fields/checks.js';
import type { ValueOf } from '../../fields/field.js';
import { metres } from '../../fields/units.js';
import type { RayHit } from '../../geometry/rays.js';
import { rangeInLight } from '../../kernel/sight/viewer.js';
import { distance } from '../../math/vector.js';
import type { AgentBase } from '../../state/member.js';
import { nameOfHit, percent, round, toldApart } from '../../state/words.js';
import type { Lighting } from '../light/lighting.js';
import { eyeOf } from '../sight/eye.js';
import { RAY_HIT } from '../sight/line-of-sight.js';
import { whyOutOfView } from '../sight/out-of-view.js';
import { type SightSettings, zonesOf } from '../sight/settings.js';
import { isInView } from '../sight/view.js';
import type { Member, State } from '../state.js';
import { ThingLook } from './look.js';
import type { Noticing } from './noticing.js';
import { isNewsTo } from './rumours.js';
import { checkState } from './settings.js';
import type { StoredThing } from './stored-thing.js';

export const THING_EXPLANATION = record({
  /**
   * `known` if it believes the truth, `ignored` if its team does not heed the thing, and `noticing` if the thing is in
   * sight but not yet for its `noticeTime`. The others are as for an agent.
   */
  reason: oneOf(
    'removed',
    'ignored',
    'known',
    'blind',
    'out-of-range',
    'out-of-view',
    'too-dark',
    'blocked',
    'too-faint',
    'noticing',
  ),
  /** The reason as a sentence, with its figures. */
  text,
  /** The state that it believes the thing to have; `null` if it does not know that the thing is there. */
  believes: orNull(checkState),
  /** Metres from the eye. */
  distance: metres,
  /** The light on the thing. */
  light: fraction,
  /** What is in the way, if the reason is `blocked`. */
  blocker: optional(RAY_HIT),
});

/** Why an agent has or has not noticed the state of a thing. */
export type ThingExplanation = ValueOf<typeof THING_EXPLANATION>;

type Systems = { light: Lighting; things: Noticing };
type Verdict = Pick<ThingExplanation, 'reason' | 'text'> & Partial<ThingExplanation>;

function howKnown(state: State<Systems>, member: Member, thing: StoredThing): string {
  const belief = thing.contents.beliefs.get(member);
  const is = `is ${JSON.stringify(thing.state)}`;
  if (!belief) return `Nothing to notice: the thing ${is}, as expected.`;
  const how = { sight: 'saw that', signal: 'had a signal of a sighting', order: 'was told' }[belief.source];
  return `Known: the thing ${is}, and it ${how} ${round(state.time - belief.time)} s ago.`;
}

function whyOutOfSight(state: State<Systems>, member: Member, thing: StoredThing, look: ThingLook): Verdict {
  const sight = member.settings.sight as SightSettings;
  const { position, range, noticeTime } = thing.contents.options;
  const eye = { ...state.poseOf(member), position: eyeOf(state, member) };
  const away = distance(eye.position, position);
  const facing = zonesOf(sight).filter((zone) => [position, ...look.points].some((to) => isInView(zone, eye, to)));
  const reachIn = (light: number): number =>
    Math.max(...facing.map((zone) => rangeInLight(zone.range, sight.darkRange, light)));
  const beyond = (limit: number, what: string): string => {
    const [metres, reach] = state.unit.toldApart(away, limit);
    return `${metres} away, and ${what} ${reach}.`;
  };

  switch (look.from(member)) {
    case 'outside': {
      if (facing.length > 0)
        return { reason: 'out-of-range', text: `Out of range: ${beyond(reachIn(1), 'sight ends at')}` };
      const widest = zonesOf(sight).reduce((a, b) => (b.fov > a.fov ? b : a));
      return { reason: 'out-of-view', text: whyOutOfView(widest, eye, position) };
    }
    case 'too-small':
      return { reason: 'out-of-range', text: `Out of range: ${beyond(range, 'the thing can be made out within')}` };
    case 'too-dark': {
      const text = `Too dark: ${beyond(reachIn(look.light), `in ${percent(look.light)} light sight ends at`)}`;
      return { reason: 'too-dark', text };
    }
    case 'hidden': {
      const exposure = look.exposureTo(member);
      const blocker = look.raysFrom(member).find(({ hit }) => hit)?.hit as RayHit<AgentBase> | undefined;
      if (exposure === 0 && blocker) {
        const text = `Blocked by ${nameOfHit(blocker)}, ${state.unit.tell(blocker.distance)} from the eye.`;
        return { reason: 'blocked', text, blocker };
      }
      const [exposed, needed] = toldApart(100 * exposure, 100 * sight.minExposure);
      return { reason: 'too-faint', text: `Too faint: ${exposed}% exposed, and it takes ${needed}%.` };
    }
    case 'shows': {
      if (noticeTime === 0)
        return { reason: 'noticing', text: 'Noticing: it is in sight, and the next look will tell.' };
      const [seconds, needed] = toldApart(
        state.time - (thing.contents.watchers.get(member)?.since ?? state.time),
        noticeTime,
      );
      return { reason: 'noticing', text: `Noticing: in sight for ${seconds} s, and it takes ${needed} s.` };
    }
  }
}

function verdictOf(state: State<Systems>, member: Member, thing: StoredThing, look: ThingLook): Verdict {
  if (!thing.isHeededBy(member)) return { reason: 'ignored', text: "Its team is not among the thing's teams." };
  if (thing.believedBy(member) === thing.state) return { reason: 'known', text: howKnown(state, member, thing) };
  if (!member.settings.sight?.enabled) return { reason: 'blind', text: 'It has no sight, or that is switched off.' };
  return whyOutOfSight(state, member, thing, look);
}

export function explainThing(state: State<Systems>, member: Member, thing: StoredThing): ThingExplanation {
  if (member.removed || thing.removed) {
    const text = 'One of the two was removed.';
    return { reason: 'removed', text, believes: null, distance: 0, light: 0, blocker: undefined };
  }
  const look = new ThingLook(state, thing.contents.options);
  const verdict = verdictOf(state, member, thing, look);
  const isSignalled = state.systems.things.rumours.world.thingSignals.some(
    (rumour) => rumour.to === member && rumour.thing === thing && isNewsTo(member, thing, rumour.news),
  );
  return {
    believes: thing.believedBy(member),
    distance: distance(eyeOf(state, member), thing.position),
    light: look.light,
    blocker: undefined,
    ...verdict,
    text: isSignalled ? `${verdict.text} A signal with news of it is on its way.` : verdict.text,
  };
}
