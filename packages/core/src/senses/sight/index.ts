import { optional, part } from '../../fields/checks.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { savedTime } from '../../world/snapshot/checks.js';
import { explainSight } from './explain.js';
import { checkSight } from './settings.js';
import { Sight } from './sight.js';

export type { SightChanges, SightSettings } from './settings.js';

const savedAgent: SavedFields<{ lookedAt: number | undefined }, Member> = {
  checks: { lookedAt: optional(savedTime) },
  save({ systems: { sight } }, { slot }) {
    return { lookedAt: Number.isNaN(sight.lookedAt[slot]) ? undefined : sight.lookedAt[slot] };
  },
  load({ systems: { sight } }, { lookedAt }, { slot }) {
    sight.lookedAt[slot] = lookedAt ?? Number.NaN;
  },
};

export const SIGHT: Feature<Sight> = {
  create: (state) => new Sight(state),
  settings: { sight: part(checkSight) },
  savedAgent,
  explain: explainSight,
};
