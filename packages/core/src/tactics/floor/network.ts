import type { Doors } from './doors.js';

/** What a link passes through: no door, as a rule, and seldom more than one. Gate 0 has none. */
export class Gates {
  readonly #doorLists: number[][] = [[]];
  readonly #byDoors = new Map<string, number>();
  #tolls = { open: [] as readonly boolean[], walk: [0], sound: [0] };

  constructor(readonly doors: Doors) {}

  /** The gate that has one more door than `gate`. */
  with(gate: number, door: number): number {
    const doors = [...this.#doorLists[gate], door];
    const found = this.#byDoors.get(doors.join()) ?? this.#doorLists.push(doors) - 1;
    this.#byDoors.set(doors.join(), found);
    return found;
  }

  /** The metres that each gate adds now. */
  tolls(isSound: boolean): readonly number[] {
    const { doors } = this;
    if (this.#tolls.open !== doors.open) {
      this.#tolls = {
        open: doors.open,
        walk: this.#doorLists.map((list) => (list.some((door) => doors.blocks(door)) ? Infinity : 0)),
        sound: this.#doorLists.map((list) => list.reduce((sum, door) => sum + doors.muffling(door), 0)),
      };
    }
    return isSound ? this.#tolls.sound : this.#tolls.walk;
  }
}

/** A link's flags. */
export const OFF_MESH = 1;
export const ONE_WAY = 2;

export type AddLink = (from: number, to: number, metres: number, gate: number, flags: number) => void;

/** Nodes and directed links, in flat arrays. The links of node `n` run from `first[n]` up to `first[n + 1]`. */
export class Network {
  readonly count: number;
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly metres: Float64Array;
  readonly gate: Int32Array;
  readonly flags: Uint8Array;

  /** `listLinks` is called twice: to count the links, and to store them. */
  constructor(
    readonly points: Float64Array,
    readonly gates: Gates,
    listLinks: (add: AddLink) => void,
  ) {
    this.count = points.length / 3;
    const first = new Int32Array(this.count + 1);
    listLinks((from) => first[from + 1]++);
    for (let node = 0; node < this.count; node++) first[node + 1] += first[node];
    this.first = first;
    this.to = new Int32Array(first[this.count]);
    this.metres = new Float64Array(this.to.length);
    this.gate = new Int32Array(this.to.length);
    this.flags = new Uint8Array(this.to.length);
    const free = first.slice();
    listLinks((from, to, metres, gate, flags) => {
      const link = free[from]++;
      this.to[link] = to;
      this.metres[link] = metres;
      this.gate[link] = gate;
      this.flags[link] = flags;
    });
  }
}

export function gapBetween(points: Float64Array, one: number, other: number): number {
  const dx = points[3 * one] - points[3 * other];
  const dy = points[3 * one + 1] - points[3 * other + 1];
  const dz = points[3 * one + 2] - points[3 * other + 2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
