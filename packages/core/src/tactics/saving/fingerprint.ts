// A snapshot does not hold its floors. It names each by a checksum, so that it is never loaded on to another.

import { checksumOf } from '../../navigation/floor/bake.js';
import type { Doors } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';

const checksum = (numbers: Float64Array): number => checksumOf(new Int32Array(numbers.buffer));
const known = new WeakMap<FloorGraph, number>();

export const doorsFingerprint = ({ settings }: Doors): number =>
  checksum(Float64Array.from(settings.flatMap(({ from, to }) => [from.x, from.y, from.z, to.x, to.y, to.z])));

export function fingerprintOf(graph: FloorGraph): number {
  const { points, network, doors } = graph;
  const fingerprint =
    known.get(graph) ?? checksumOf(Int32Array.of(checksum(points), checksumOf(network.to), doorsFingerprint(doors)));
  known.set(graph, fingerprint);
  return fingerprint;
}
