// Version 1 of a snapshot's tactics named a floor by a checksum of its places, and a place by its number alone.

import { anything, finite, flag, listOf, object, optional, record } from '../../fields/checks.js';
import type { FloorName } from '../../navigation/attached-floor.js';
import { checksumOf } from '../../navigation/floor/bake.js';
import { firstLatticeOf } from '../../navigation/floor/first-lattice/lattice.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { Network } from '../../navigation/floor/network.js';
import { pointAt } from '../../navigation/floor/plane.js';
import { checksumOfEnds, checksumOfNumbers, surveyOf } from '../../navigation/floor/survey.js';
import type { World } from '../../world/world.js';
import { refuseFloors, shapesLike } from './floors.js';
import { migrateSquad } from './migrate-squad.js';

const checkFirst = record({
  version: anything,
  claims: anything,
  doors: listOf(record({ of: finite, open: listOf(flag) })),
  sound: optional(record({ floor: finite, alerts: flag })),
  minds: listOf(object),
});

const fingerprintOf = ({ points, to, doors }: Network): number =>
  checksumOf(Int32Array.of(checksumOfNumbers(points), checksumOf(to), checksumOfEnds(doors.settings)));

/** The parts as today's version has them. */
export function migrateTactics(
  value: unknown,
  world: World,
  floors: readonly Floor[],
  field: string,
): Record<string, unknown>[] {
  const { claims, doors, sound, minds } = checkFirst(value, field);
  const graphs = floors.map(graphOf);
  const nameOf = ({ parts: { shape, radius } }: FloorGraph): FloorName => {
    const survey = surveyOf(shape);
    return { survey, radius, copy: shapesLike(survey, floors).indexOf(shape) };
  };
  const lattices: (Network | undefined)[] = [];
  const find = (fingerprint: unknown): { floor: FloorName; network: Network } => {
    for (const [i, graph] of graphs.entries()) {
      const { shape, source, radius, pedigree } = graph.parts;
      lattices[i] ??= source && pedigree && firstLatticeOf(shape, source, radius, pedigree);
      const network = lattices[i];
      if (network && fingerprintOf(network) === fingerprint) return { floor: nameOf(graph), network };
    }
    return refuseFloors();
  };

  // Doors were named by their doorways alone, in the order of their first use. The last go to the last floors given.
  const unclaimed = [...doors];
  const doorParts = [...new Map(graphs.map((graph) => [graph.doors, graph])).values()].reverse().flatMap((graph) => {
    const fits = ({ of }: { of: number }): boolean => of === checksumOfEnds(graph.doors.settings);
    const at = unclaimed.findLastIndex(fits);
    const saved = at < 0 ? doors.find(fits) : unclaimed.splice(at, 1)[0];
    return saved ? { kind: 'doors', floor: nameOf(graph), open: saved.open } : [];
  });
  const groups = minds.map(({ usedAt: _, ...mind }, i) => {
    const { floor, network } = find(mind.floor);
    const places = Array.from({ length: network.count }, (_, place) => ({ place, at: pointAt(network.points, place) }));
    const path = `${field}.minds[${i}]`;
    const group = { ...mind, floor, search: { ...object(mind.search, `${path}.search`), places } };
    return mind.kind === 'squad' ? migrateSquad(group, world, path) : group;
  });
  const sounds = sound ? [{ kind: 'sound', floor: find(sound.floor).floor, alerts: sound.alerts }] : [];
  return [...doorParts, ...groups, ...sounds, { kind: 'claims', claims }];
}
