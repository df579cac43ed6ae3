import type { Doors } from './doors.js';
import { Erosion, ROUND, SQUARE } from './erosion.js';
import { type Change, Groundwork, type Layout } from './groundwork.js';
import { areaOf } from './outline.js';
import type { Patch } from './patches.js';
import { reliefOf } from './relief.js';
import { type LinkOptions, Space } from './space.js';

/** The share of its radius that a body keeps clear, so that it passes a gap of just its own width. */
const SQUEEZE = 0.999;
/** Radii whose spaces are kept. Past that the oldest is let go, and lives on only in the floors that use it. */
const MOST_WIDTHS = 32;
/** Square metres under which a polygon is only a line. */
const LEAST_AREA = 1e-12;

/** Convex as seen from above, and wound either way. If it is not level or a plane, it is a fan from its first corner. */
export interface Polygon {
  /** x, y and z for each. */
  corners: ArrayLike<number>;
  /** For each side, from its corner to the next: whether a wall of no thickness stands on it. */
  walls?: ArrayLike<boolean> | undefined;
}

function patchOf({ corners, walls: isWall }: Polygon): Patch | undefined {
  let walls: number[] | undefined;
  const starts: number[] = [];
  for (let p = 0; p < corners.length; p += 3) {
    const q = (p + 3) % corners.length;
    if (isWall?.[p / 3]) {
      walls ??= [];
      walls.push(corners[p], corners[p + 2], corners[q], corners[q + 2]);
    }
    if (corners[p] !== corners[q] || corners[p + 2] !== corners[q + 2]) starts.push(p);
  }
  const outlineOf = (): number[] => {
    const outline = [];
    for (const p of starts) outline.push(corners[p], corners[p + 2]);
    return outline;
  };
  const area = areaOf(outlineOf());
  if (Math.abs(area) < LEAST_AREA) return undefined;
  if (area < 0) starts.push(...starts.splice(1).reverse());
  const fan: number[] = [];
  for (let corner = 0; corner < 3 * (starts.length - 2); corner++) {
    const p = starts[corner % 3 === 0 ? 0 : Math.floor(corner / 3) + (corner % 3)];
    fan.push(corners[p], corners[p + 1], corners[p + 2]);
  }
  return { outline: outlineOf(), relief: reliefOf(fan), walls };
}

type Chunks<Item> = Iterable<readonly [key: number, items: Iterable<Item>]>;

/** One at a time, so that a large level is never held twice. */
function* chunksOfPatches(chunks: Chunks<Polygon>): Chunks<Patch> {
  for (const [key, polygons] of chunks)
    yield [key, Array.from(polygons, patchOf).filter((patch) => patch !== undefined)];
}

/** What all the widths of one floor share: its polygons, doors and links, and the space that each width has. */
export class FloorShape extends Groundwork {
  /** Brings the polygons up to date with whatever they are made from. */
  refresh: (() => void) | undefined;
  readonly #whole: Space;
  /** By the metres cut off, which are negative for the margin, with the changes that each has yet to follow. */
  readonly #narrowed = new Map<number, { space: Space; missed: Change | undefined }>();

  constructor(
    layout: Layout,
    doors: Doors,
    readonly links: readonly LinkOptions[],
  ) {
    super(layout, doors);
    this.#whole = new Space(this, links);
  }

  /** Swaps the polygons of some chunks, each named once, at a cost that follows their number. */
  replace(chunks: Chunks<Polygon>): void {
    const change: Change = { removed: [], outlines: [] };
    this.rebuild(chunksOfPatches(chunks), this.#narrowed.size > 0 ? change : undefined);
    for (const [key, narrowed] of this.#narrowed) {
      const { removed = [], outlines = [] } = narrowed.missed ?? {};
      narrowed.missed = { removed: removed.concat(change.removed), outlines: outlines.concat(change.outlines) };
      // One that nobody asks for is dropped once it would be cheaper to cut it anew.
      if (outlines.length > 4 * this.mesh.polygonCount) this.#narrowed.delete(key);
    }
  }

  /** The space of a body, as the floor is now. Ask again after a change. */
  spaceFor(radius: number): Space {
    this.refresh?.();
    const rest = radius - (this.layout.clearance ?? 0);
    return rest > 1e-6 ? this.#narrowedBy(rest, SQUEEZE * rest, this.layout.facet ?? ROUND) : this.#whole;
  }

  /** The space within the layout's margin. */
  get lane(): Space {
    return this.#narrowedBy(-this.layout.margin, this.layout.margin, SQUARE);
  }

  #narrowedBy(key: number, metres: number, facet: number): Space {
    let narrowed = this.#narrowed.get(key);
    if (!narrowed) {
      narrowed = { space: new Space(this, this.links, new Erosion(this, metres, facet)), missed: undefined };
      this.#narrowed.set(key, narrowed);
      if (this.#narrowed.size > MOST_WIDTHS)
        this.#narrowed.delete([...this.#narrowed.keys()].find((old) => old > 0) as number);
    }
    if (narrowed.missed) narrowed.space.erosion?.follow(narrowed.missed);
    narrowed.missed = undefined;
    return narrowed.space;
  }
}
