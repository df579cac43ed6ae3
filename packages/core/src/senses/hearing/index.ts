import { eachOf, finite, fraction, listOf, optional, part, record, text, vector, whole } from '../../fields/checks.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { savedTime } from '../../world/snapshot/checks.js';
import { explainHearing } from './explain.js';
import { Hearing } from './hearing.js';
import { checkHearing } from './settings.js';
import { type Noise, SOUND_CHECKS, type Sound } from './sound.js';

export type { HearingSettings } from './settings.js';

export interface HearingEvents<Data = unknown> {
  heard: { agent: Agent<Data>; maker: Agent<Data> | undefined } & Noise;
}

const checkNoise = record<Noise>({
  position: vector,
  from: optional(vector),
  volume: fraction,
  tag: optional(text),
  rank: optional(finite),
  time: savedTime,
});

const savedAgent: SavedFields<{ noise: Noise | undefined }, Member> = {
  checks: { noise: optional(checkNoise) },
  save: (state, { slot }) => ({ noise: state.systems.hearing.noises[slot] }),
  load(state, { noise }, { slot }) {
    state.systems.hearing.noises[slot] = noise;
  },
};

const savedWorld: SavedFields<{ sounds: Sound<number>[] }> = {
  checks: { sounds: listOf(record<Sound<number>>({ ...SOUND_CHECKS, maker: optional(whole) })) },
  save: (state) => ({
    sounds: state.systems.hearing.sounds.map(({ maker, ...sound }) => ({
      ...sound,
      maker: maker?.removed ? undefined : maker?.id,
    })),
  }),
  load(state, saved) {
    state.systems.hearing.sounds = eachOf(saved.sounds, 'snapshot.sounds', ({ maker, ...sound }) => ({
      ...sound,
      maker: maker === undefined ? undefined : state.savedMember(maker, 'maker'),
    }));
  },
};

export const HEARING: Feature<Hearing> = {
  create: (state) => new Hearing(state),
  settings: { hearing: part(checkHearing) },
  events: ['heard'],
  savedAgent,
  savedWorld,
  explain: (state, member, other) => ({ hearing: explainHearing(state, member, other) }),
};
