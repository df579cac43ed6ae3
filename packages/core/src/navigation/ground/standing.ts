// Finds where one can stand in a region: its tops, less wherever something is in the way of a body that has no width.
// The floor shrinks the result by each body's radius.

import { Bins } from './bins.js';
import { coversOfCracks, WIDEST_CRACK } from './cracks.js';
import {
  areaOf,
  clip,
  clipAbove,
  clipNear,
  clipTo,
  heightOn,
  holds,
  liesBeyond,
  type Outline,
  outlineOf,
  overlap,
  type Plane,
  padded,
  type Rectangle,
  rectangleRound,
  union,
} from './outline.js';
import type { Block, Face, Scenery, Skin } from './scenery.js';
import { Sweep } from './sweep.js';
import { type GroundPolygon, type Wall, wallOf, withWalls } from './walls.js';

/** Metres outside a region within which an obstacle can change it. */
export const INFLUENCE = 2 * WIDEST_CRACK;
/** Metres by which a step may be too high, or a ceiling too low, for rounding. */
export const LEEWAY = 0.002;
/** Metres. A ledge that is no deeper is not a step up to the next. */
const SHALLOWEST_TREAD = 0.1;
/** Metres. What is lower than this is no step at all. */
const LOWEST_STEP = 0.05;
/** Square metres. */
const NO_AREA = 1e-14;

/** The tops that lie in one plane. */
interface Level {
  plane: Plane;
  tops: Face[];
  /** Of two levels that coincide, the one with the lower rank counts. */
  rank: number;
}

/** Gives the tops that lie in one plane, to within a millimetre across the region, that very plane. */
function levelsOf(tops: readonly Face[], { minX, minZ, maxX, maxZ }: Rectangle): Map<Plane, Level> {
  const levels = new Map<Plane, Level>();
  const similar = new Map<number, Level>();
  const gaugesOf = (plane: Plane): number[] =>
    [heightOn(plane, minX, minZ), heightOn(plane, maxX, minZ), heightOn(plane, minX, maxZ)].map((y) =>
      Math.round(y * 2000),
    );
  for (const top of tops) {
    const gauges = gaugesOf(top.plane);
    const key = (gauges[0] * 1_000_003 + gauges[1] * 10_007 + gauges[2]) & 0x3fffffff;
    let level = similar.get(key);
    if (!level || gaugesOf(level.plane).some((gauge, i) => gauge !== gauges[i])) {
      level = { plane: top.plane, tops: [], rank: levels.size };
      levels.set(top.plane, level);
      similar.set(key, level);
    }
    const { corners } = top;
    top.plane = level.plane;
    for (let i = 0; i < corners.length; i += 3) corners[i + 1] = heightOn(top.plane, corners[i], corners[i + 2]);
    level.tops.push(top);
  }
  return levels;
}

class Survey {
  readonly #step: number;
  readonly #headroom: number;
  readonly #levels: Map<Plane, Level>;
  readonly #faces: Bins<Face>;
  readonly #blocks: readonly Block[];
  readonly #hasSkins: boolean;

  constructor(
    { faces, blocks, area, build }: Scenery,
    private readonly region: Rectangle,
  ) {
    this.#step = build.stepHeight + LEEWAY;
    this.#headroom = build.height - LEEWAY;
    const tops = faces.filter(({ kind }) => kind === 'top');
    this.#levels = levelsOf(tops, area);
    const covers = coversOfCracks(tops, area, this.#step);
    for (const cover of covers) this.#levels.get(cover.plane)?.tops.push(cover);
    this.#faces = new Bins(faces.concat(covers), area);
    this.#blocks = blocks;
    this.#hasSkins = faces.some(({ skin }) => skin);
  }

  polygons(): GroundPolygon[] {
    return [...this.#levels.values()].flatMap((level) => this.#polygonsOn(level));
  }

  #polygonsOn(level: Level): GroundPolygon[] {
    const { plane } = level;
    const ground = level.tops
      .map(({ corners }) => clipTo(corners, this.region))
      .filter((part) => areaOf(part) > NO_AREA);
    if (ground.length === 0) return [];
    const window = ground.map(rectangleRound).reduce(union);
    // Most levels of a terrain are one triangle, which its neighbours only touch.
    const only = ground.length === 1 ? ground[0] : undefined;
    const blockers: Outline[] = [];
    const block = (shadow: Outline): void => {
      if (areaOf(shadow) <= NO_AREA || !overlap(rectangleRound(shadow), window)) return;
      if (!only || !(liesBeyond(only, shadow, 1e-9) || liesBeyond(shadow, only, 1e-9))) blockers.push(shadow);
    };

    const walls: Wall[] = [];
    const near = this.#faces.near(padded(window, SHALLOWEST_TREAD));
    for (const face of near) {
      if (face.plane === plane || !overlap(face, window)) continue;
      if (face.kind !== 'wall') block(this.#shadowOf(face, level));
      else {
        const wall = wallOf(clipAbove(face.corners, plane, this.#step, this.#headroom));
        if (wall) walls.push(wall);
      }
    }
    for (const notch of this.#falseSteps(near, plane, window)) block(notch);
    for (const { corners, bottom, top } of this.#blocks) {
      const { alongX, alongZ, base } = plane;
      const under = clip(corners, -alongX, 0, -alongZ, top - base - this.#step);
      const shadow = clip(under, alongX, 0, alongZ, base + this.#headroom - bottom);
      if (shadow.length > 0) blockers.push(shadow);
    }

    let outlines = ground;
    if (!only || blockers.length + walls.length > 0) {
      const sweep = new Sweep(plane, window);
      for (const outline of ground) sweep.addGround(outline);
      for (const outline of blockers) sweep.addBlocker(outline);
      for (const { ends } of walls) sweep.addWall(ends);
      outlines = sweep.polygons();
    }
    return outlines.filter((outline) => !this.#isBuried(outline)).map((outline) => withWalls(outline, walls));
  }

  /** The part of a face under which nobody can stand on a level. */
  #shadowOf({ corners, kind, plane: own }: Face, { plane, rank }: Level): Outline {
    let [lowest, highest] = [Infinity, -Infinity];
    for (let i = 0; i < corners.length; i += 3) {
      const height = corners[i + 1] - heightOn(plane, corners[i], corners[i + 2]);
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
    // What is lower than a step is stepped over, and what rises higher is in the way from its foot up.
    if (kind === 'other') return highest > this.#step ? clipAbove(corners, plane, 0, this.#headroom) : [];
    if (highest < 1e-7 && lowest > -1e-7) return (this.#levels.get(own) as Level).rank < rank ? corners : [];
    return highest > 0 ? clipAbove(corners, plane, 0, kind === 'crack' ? this.#step : this.#headroom) : [];
  }

  /** Strips of a level along those steps up from it that lead on to a second too soon, as a skirting board does. */
  #falseSteps(near: readonly Face[], plane: Plane, window: Rectangle): Outline[] {
    const tops = near.filter((face) => face.kind === 'top' && face.plane !== plane);
    const partsOf = (low: number, high: number): Outline[] =>
      tops.map(({ corners }) => clipAbove(corners, plane, low, high)).filter((part) => areaOf(part) > NO_AREA);
    const seconds = partsOf(this.#step, 2 * this.#step).map((corners) => ({ corners, ...rectangleRound(corners) }));
    if (seconds.length === 0) return [];
    const bins = new Bins(seconds, padded(window, SHALLOWEST_TREAD));
    return partsOf(LOWEST_STEP, this.#step).flatMap((first) => {
      const round = padded(rectangleRound(first), LEEWAY);
      if (!overlap(round, window)) return [];
      const wider = clipNear(outlineOf(round, 0), first, LEEWAY);
      return bins
        .near(padded(round, SHALLOWEST_TREAD))
        .map(({ corners }) => clipNear(wider, corners, SHALLOWEST_TREAD));
    });
  }

  /** No face passes over a polygon at a body's height, so one point says whether all of it is inside a solid. */
  #isBuried(outline: Outline): boolean {
    if (!this.#hasSkins) return false;
    let [x, y, z] = [0, 0, 0];
    for (let i = 0; i < outline.length; i += 3) {
      x += (3 * outline[i]) / outline.length;
      y += (3 * outline[i + 1]) / outline.length;
      z += (3 * outline[i + 2]) / outline.length;
    }
    const depths = new Map<Skin, number>();
    for (const { skin, side, plane, corners } of this.#faces.near({ minX: x, minZ: z, maxX: x, maxZ: z })) {
      if (skin && heightOn(plane, x, z) > y + this.#step && holds(corners, x, z)) {
        depths.set(skin, (depths.get(skin) ?? 0) + side);
      }
    }
    for (const [{ isWound }, depth] of depths) if (isWound ? depth > 0 : depth % 2 !== 0) return true;
    return false;
  }
}

/** `scenery` holds everything within `INFLUENCE` of the region, and is used up. */
export const standingRoom = (scenery: Scenery, region: Rectangle): GroundPolygon[] =>
  new Survey(scenery, region).polygons();
