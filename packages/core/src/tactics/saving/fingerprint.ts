// A snapshot does not hold its floors. It names each by a checksum, so that it is never loaded on to another.

import { checksumOf } from '../../navigation/floor/bake.js';
import type { Doors } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { Network } from '../../navigation/floor/network.js';

const checksum = (numbers: Float64Array): number => checksumOf(new Int32Array(numbers.buffer));
const known = new WeakMap<Network, number>();

export const doorsFingerprint = ({ settings }: Doors): number =>
  checksum(Float64Array.from(settings.flatMap(({ from, to }) => [from.x, from.y, from.z, to.x, to.y, to.z])));

export function networkFingerprint(network: Network): number {
  const { points, to, doors } = network;
  const fingerprint =
    known.get(network) ?? checksumOf(Int32Array.of(checksum(points), checksumOf(to), doorsFingerprint(doors)));
  known.set(network, fingerprint);
  return fingerprint;
}

export const fingerprintOf = ({ network }: FloorGraph): number => networkFingerprint(network);
