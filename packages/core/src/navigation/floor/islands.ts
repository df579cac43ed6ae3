import type { Tolls } from './doors.js';
import type { Footing, NavMesh } from './mesh.js';

/** The polygons of each part of a mesh that can be walked all over with every door open, and no link. */
export function joinedParts({ first, next, twin, owner }: NavMesh, polygons: readonly number[]): number[][] {
  const left = new Set(polygons);
  const parts: number[][] = [];
  for (const seed of left) {
    const part = [seed];
    left.delete(seed);
    for (const polygon of part) {
      let side = first[polygon];
      do {
        if (twin[side] >= 0 && left.delete(owner[twin[side]])) part.push(owner[twin[side]]);
        side = next[side];
      } while (side !== first[polygon]);
    }
    parts.push(part);
  }
  return parts;
}

/** A door or a link that leads off an island. */
interface Exit {
  to: number;
  gate: number;
}

/** The parts of a mesh that are joined with no door or link, and the few ways between them. */
export class Islands {
  /** By polygon. */
  readonly islandOf: Int32Array;
  readonly #exits = new Map<number, Exit[]>();
  /** For each set of tolls, the islands in reach of the one last asked about. */
  readonly #known = new WeakMap<Tolls, { from: number; reached: Set<number> }>();

  constructor(mesh: NavMesh, jumps: readonly { from: Footing; to: Footing }[]) {
    const { first, next, twin, owner, gate } = mesh;
    const islandOf = new Int32Array(mesh.polygonCount).fill(-1);
    const gated: number[] = [];
    for (let seed = 0; seed < islandOf.length; seed++) {
      if (first[seed] < 0 || islandOf[seed] >= 0) continue;
      islandOf[seed] = seed;
      for (const open = [seed]; open.length > 0; ) {
        const start = first[open.pop() as number];
        let side = start;
        do {
          if (gate[side]) gated.push(side);
          else if (twin[side] >= 0 && islandOf[owner[twin[side]]] < 0) {
            islandOf[owner[twin[side]]] = seed;
            open.push(owner[twin[side]]);
          }
          side = next[side];
        } while (side !== start);
      }
    }
    this.islandOf = islandOf;
    for (const side of gated) this.#addExit(owner[side], owner[twin[side]], gate[side]);
    for (const { from, to } of jumps) this.#addExit(from.polygon, to.polygon, 0);
  }

  #addExit(from: number, to: number, gate: number): void {
    const exits = this.#exits.get(this.islandOf[from]) ?? [];
    exits.push({ to: this.islandOf[to], gate });
    this.#exits.set(this.islandOf[from], exits);
  }

  /** Whether a way leads from one polygon to another. */
  leads(from: number, to: number, tolls: Tolls): boolean {
    const start = this.islandOf[from];
    const end = this.islandOf[to];
    if (start === end) return true;
    let known = this.#known.get(tolls);
    if (known?.from !== start) {
      const reached = new Set([start]);
      for (const island of reached) {
        for (const exit of this.#exits.get(island) ?? []) if (tolls[exit.gate] !== Infinity) reached.add(exit.to);
      }
      known = { from: start, reached };
      this.#known.set(tolls, known);
    }
    return known.reached.has(end);
  }
}
