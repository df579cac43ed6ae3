import { fraction, oneOf, optional, record, text } from '../../fields/checks.js';
import type { ValueOf } from '../../fields/field.js';
import type { RayHit } from '../../geometry/rays.js';
import { SOUND } from '../../kernel/layout/obstacles.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { distance } from '../../math/vector.js';
import type { AgentBase } from '../../state/member.js';
import { attitudeMask } from '../../state/teams.js';
import { nameOfHit, percent } from '../../state/words.js';
import { RAY_HIT } from '../sight/line-of-sight.js';
import type { Member, State } from '../state.js';
import { Ear } from './routed.js';
import { isTelling, TELLING_VOLUME } from './settings.js';
import { volumeAt } from './sound.js';

export const HEARING_EXPLANATION = record({
  /** Why it would or would not hear. `faint` is heard, but fills only a part of the meter. */
  reason: oneOf('ignored', 'out-of-range', 'muffled', 'faint', 'heard'),
  /** The reason as a sentence, with its figures. */
  text,
  /** How loud it would be at the ear. */
  volume: fraction,
  /** The first thing on the way that muffles it. */
  blocker: optional(RAY_HIT),
});

/** What would come of a sound of loudness 1 that the other made where it stands. */
export type HearingExplanation = ValueOf<typeof HEARING_EXPLANATION>;

export function explainHearing(state: State<Knowledge>, member: Member, other: Member): HearingExplanation | undefined {
  const { hearing } = member.settings;
  if (!hearing?.enabled) return undefined;
  const silence = { volume: 0, blocker: undefined };
  if (member === other || !(state.attitudeOf(member.slot, other.slot) & attitudeMask(hearing.detects))) {
    return {
      ...silence,
      reason: 'ignored',
      text: 'It heeds neither its own sounds nor those outside hearing.detects.',
    };
  }
  const ear = state.positionOf(member);
  const position = state.positionOf(other);
  const away = distance(ear, position);
  if (away > hearing.range) {
    const [gap, range] = state.unit.toldApart(away, hearing.range);
    return {
      ...silence,
      reason: 'out-of-range',
      text: `Too far to hear: ${gap} away, and hearing ends at ${range}.`,
    };
  }

  const filter = { layers: hearing.layers, medium: SOUND, viewer: member.agent, target: other.agent };
  const hit = state.rays.first(ear, position, 1 - Number.EPSILON, filter) as RayHit<AgentBase> | undefined;
  const blocker = hit?.owner === other.agent ? undefined : hit;
  const sound = { position, loudness: 1, maker: other.agent };
  const arrival = state.ways && new Ear(state, state.ways, member).arrivalOf(sound);
  const volume = state.ways ? arrival?.volume : volumeAt(state.rays, hearing, member.agent, sound);
  const metresRound = arrival?.metresRound;
  const straight = blocker ? ` through ${nameOfHit(blocker)}` : '';
  const through = metresRound === undefined ? straight : ` by a way of ${state.unit.tell(metresRound)} along the floor`;
  if (volume === undefined) {
    const [gap, reach] = state.unit.toldApart(away, hearing.range * state.rays.transmission(ear, position, filter));
    return {
      reason: 'muffled',
      text: `Muffled: ${gap} away, and${through} it carries ${reach}.`,
      volume: 0,
      blocker,
    };
  }
  const { noticeVolume } = hearing;
  if (noticeVolume === undefined && !isTelling(volume) && !state.systems.memory.find(member.slot, other.slot)) {
    const text = `Faint: heard at ${percent(volume)}${through}, which is a suspicion. It takes ${percent(TELLING_VOLUME)} to be sure.`;
    return { reason: 'faint', text, volume, blocker };
  }
  if (noticeVolume && volume < noticeVolume) {
    const text = `Faint: heard at ${percent(volume)}${through}, which fills ${percent(volume / noticeVolume)} of the meter.`;
    return { reason: 'faint', text, volume, blocker };
  }
  return { reason: 'heard', text: `Heard at ${percent(volume)}${through}.`, volume, blocker };
}
