import { eachOf, listOf, optional, or, part, record, text, whole } from '../../fields/checks.js';
import type { PairEvent } from '../../state/events.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import { byId, type Member } from '../../state/member.js';
import { savedTime } from '../../world/snapshot/checks.js';
import { explainSensors } from './explain.js';
import { Proximity } from './proximity.js';
import { checkProximity, checkSensors } from './settings.js';

export type { ProximitySettings, SensorOptions, SensorSettings } from './settings.js';

export interface ProximityEvents<Data = unknown> {
  /** `target` came within reach of the proximity sensor, or of a sensor of your own. */
  entered: PairEvent<Data> & { source: string };
  left: PairEvent<Data> & { source: string };
}

const savedAgent: SavedFields<{ scans: { source: string; checkedAt?: number; inside: number[] }[] }, Member> = {
  checks: { scans: listOf(record({ source: text, checkedAt: optional(savedTime), inside: listOf(whole) })) },
  save: (state, { slot }) => ({
    scans: state.systems.proximity.scans[slot].map(({ source, checkedAt, inside }) => ({
      source,
      checkedAt: Number.isNaN(checkedAt) ? undefined : checkedAt,
      inside: inside.map(({ id }) => id),
    })),
  }),
  load(state, saved, member) {
    const { proximity } = state.systems;
    eachOf(saved.scans, 'scans', ({ source, checkedAt, inside }) => {
      const scan = proximity.openScan(member.slot, source);
      scan.checkedAt = checkedAt ?? Number.NaN;
      proximity.report(
        member,
        scan,
        Array.from(new Set(inside), (id) => state.savedMember(id, 'inside', member)).sort(byId),
      );
    });
  },
};

export const PROXIMITY: Feature<Proximity> = {
  create: (state) => new Proximity(state),
  settings: { proximity: part(checkProximity), sensors: or(checkSensors, []) },
  events: ['entered', 'left'],
  savedAgent,
  explain: (state, member, other) => ({ sensors: explainSensors(state, member, other) }),
};
