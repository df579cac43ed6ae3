// Packs bytes for `unpack` in packages/core/src/geometry/unpack.ts, which describes the format.

const MOST_LITERALS = 128;
const SHORTEST_COPY = 4;
const LONGEST_COPY = SHORTEST_COPY + 127;
const FARTHEST_COPY = 65_535;

/** For each place, the longest run from it that has come before, and how far back. */
function findCopies(bytes) {
  const placesOf = new Map();
  return Array.from(bytes, (_, at) => {
    const start = bytes.subarray(at, at + SHORTEST_COPY).join();
    const places = placesOf.get(start) ?? [];
    const best = { length: 0, back: 0 };
    for (let i = places.length - 1; i >= 0 && at - places[i] <= FARTHEST_COPY; i--) {
      let length = 0;
      while (length < LONGEST_COPY && at + length < bytes.length && bytes[places[i] + length] === bytes[at + length])
        length++;
      if (length > best.length) Object.assign(best, { length, back: at - places[i] });
    }
    places.push(at);
    placesOf.set(start, places);
    return best;
  });
}

/** The shortest packing, found from the end backward. */
export function pack(bytes) {
  const copies = findCopies(bytes);
  const plans = new Array(bytes.length + 1).fill({ size: 0 });
  for (let at = bytes.length - 1; at >= 0; at--) {
    let plan = { size: Infinity };
    for (let length = 1; length <= Math.min(MOST_LITERALS, bytes.length - at); length++) {
      const size = 1 + length + plans[at + length].size;
      if (size < plan.size) plan = { size, length };
    }
    for (let length = SHORTEST_COPY; length <= copies[at].length; length++) {
      const size = 3 + plans[at + length].size;
      if (size <= plan.size) plan = { size, length, back: copies[at].back };
    }
    plans[at] = plan;
  }
  const packed = [];
  for (let at = 0; at < bytes.length; at += plans[at].length) {
    const { length, back } = plans[at];
    if (back) packed.push(MOST_LITERALS + length - SHORTEST_COPY, back & 255, back >> 8);
    else packed.push(length - 1, ...bytes.subarray(at, at + length));
  }
  return Uint8Array.from(packed);
}
