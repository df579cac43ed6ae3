import type { RayHit } from '../../geometry/rays.js';
import { SOUND } from '../../kernel/layout/obstacles.js';
import { distance } from '../../math/vector.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import { attitudeMask } from '../../state/teams.js';
import { nameOfHit, percent } from '../../state/words.js';
import type { Agent } from '../../world/agent.js';
import { arrivalAt } from './routed.js';
import { isTelling, TELLING_VOLUME } from './settings.js';

/** What would come of a sound of loudness 1 that the other made where it stands. */
export interface HearingExplanation<Data = unknown> {
  /** `faint` is heard, but fills only a part of the meter. */
  reason: 'ignored' | 'out-of-range' | 'muffled' | 'faint' | 'heard';
  text: string;
  volume: number;
  /** The first thing on the way that muffles it. */
  blocker: RayHit<Agent<Data>> | undefined;
}

export function explainHearing(state: State, member: Member, other: Member): HearingExplanation | undefined {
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
  const hit = state.rays.first(ear, position, 1 - Number.EPSILON, filter) as RayHit<Agent> | undefined;
  const blocker = hit?.owner === other.agent ? undefined : hit;
  const { volume, metresRound } = arrivalAt(state, member, { position, loudness: 1, maker: other.agent }) ?? {};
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
  if (noticeVolume === undefined && !isTelling(volume) && !member.agent.recall(other.agent)) {
    const text = `Faint: heard at ${percent(volume)}${through}, which is a suspicion. It takes ${percent(TELLING_VOLUME)} to be sure.`;
    return { reason: 'faint', text, volume, blocker };
  }
  if (noticeVolume && volume < noticeVolume) {
    const text = `Faint: heard at ${percent(volume)}${through}, which fills ${percent(volume / noticeVolume)} of the meter.`;
    return { reason: 'faint', text, volume, blocker };
  }
  return { reason: 'heard', text: `Heard at ${percent(volume)}${through}.`, volume, blocker };
}
