// Finds where one can stand in a region: its tops, less wherever something is in the way of a body that has no width.
// The floor shrinks the result by each body's radius.

import { hypot } from '../../math/scalar.js';
import { Bins } from './bins.js';
import { coversOfCracks, WIDEST_CRACK } from './cracks.js';
import { fringesOf, SHEER } from './fringes.js';
import {
  areaOf,
  clip,
  clipAbove,
  clipNear,
  clipTo,
  flatten,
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
import { type Block, type Face, FLATNESS, faceOf, LOWEST_STEP, type Scenery, type Skin } from './scenery.js';
import { Sweep } from './sweep.js';
import { type GroundPolygon, type Wall, wallOf, withWalls } from './walls.js';

/** Metres outside a region within which an obstacle can change it. */
export const INFLUENCE = 2 * WIDEST_CRACK;
/** Metres by which a step may be too high, or a ceiling too low, for rounding. */
export const LEEWAY = 0.002;
/** Metres. A polygon that is much thinner is left out, and the floor joins its neighbours across the gap. */
export const HAIRLINE = 1e-5;
/** Metres. A ledge that is no deeper is not a step up to the next. */
const SHALLOWEST_TREAD = 0.1;
const MOST_LEVELS_TRIED = 128;
/** In faces, metres and square metres. */
const ORNAMENT = { faces: 24, width: 0.25, faceArea: 0.004 };
/** Square metres. */
const NO_AREA = 1e-14;

/** The tops that lie in one plane. */
interface Level {
  plane: Plane;
  tops: Face[];
  /** Of two levels that coincide, the one with the lower rank counts. */
  rank: number;
}

function liesIn({ corners }: Face, plane: Plane): boolean {
  for (let i = 0; i < corners.length; i += 3) {
    if (Math.abs(corners[i + 1] - heightOn(plane, corners[i], corners[i + 2])) > FLATNESS) return false;
  }
  return true;
}

/** Moves each top into the plane of a larger one, if it nearly lies in that already. */
function levelsOf(tops: readonly Face[]): Map<Plane, Level> {
  const levels: Level[] = [];
  for (const { top } of tops.map((top) => ({ top, area: areaOf(top.corners) })).sort((a, b) => b.area - a.area)) {
    let rank = Math.max(0, levels.length - MOST_LEVELS_TRIED);
    while (rank < levels.length && !liesIn(top, levels[rank].plane)) rank++;
    levels[rank] ??= { plane: top.plane, tops: [], rank };
    levels[rank].tops.push(top);
    top.plane = levels[rank].plane;
    flatten(top.corners, top.plane);
  }
  return new Map(levels.map((level) => [level.plane, level]));
}

/** Whether a level is a narrow strip of very many tiny faces, such as the bar of a grille. It is then no step. */
function isOrnament({ tops }: Level): boolean {
  if (tops.length < ORNAMENT.faces) return false;
  const { minX, minZ, maxX, maxZ } = tops.reduce<Rectangle>(union, tops[0]);
  const area = tops.reduce((sum, { corners }) => sum + areaOf(corners), 0);
  return Math.min(maxX - minX, maxZ - minZ) < ORNAMENT.width && area < ORNAMENT.faceArea * tops.length;
}

/** Whether a polygon is so thin that its neighbours meet without it. */
function isHairline(outline: Outline): boolean {
  const { minX, minZ, maxX, maxZ } = rectangleRound(outline);
  return areaOf(outline) < (HAIRLINE / 4) * Math.max(maxX - minX, maxZ - minZ);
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
    const isTop = ({ kind }: Face): boolean => kind === 'top';
    const fringes = fringesOf(faces, build);
    this.#levels = levelsOf(faces.filter(isTop));
    for (const level of this.#levels.values()) {
      if (isOrnament(level)) for (const face of level.tops.splice(0)) face.kind = 'other';
    }
    const tops = faces.filter(isTop);
    const covers = coversOfCracks(tops, area, { ...build, stepHeight: this.#step });
    for (const cover of covers) this.#levels.get(cover.plane)?.tops.push(cover);
    for (const fringe of fringes) {
      this.#levels.set(fringe.plane, { plane: fringe.plane, tops: [fringe], rank: this.#levels.size });
    }
    this.#faces = new Bins(faces.concat(covers, fringes), area);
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
    const reach = padded(window, SHALLOWEST_TREAD);
    const middle = heightOn(plane, (window.minX + window.maxX) / 2, (window.minZ + window.maxZ) / 2);
    const tilt =
      Math.abs(plane.alongX) * (reach.maxX - reach.minX) + Math.abs(plane.alongZ) * (reach.maxZ - reach.minZ);
    const bottom = middle - tilt / 2 - 2 * FLATNESS;
    const top = middle + tilt / 2 + 2 * FLATNESS + Math.max(this.#headroom, 2 * this.#step);
    const near = this.#faces.near(reach, bottom, top).filter((face) => face.plane !== plane);
    for (const face of near) {
      if (!overlap(face, window)) continue;
      if (face.kind !== 'wall' && only && liesBeyond(only, face.corners, 1e-9)) continue;
      if (face.kind !== 'wall') block(this.#shadowOf(face, level));
      else {
        const wall = wallOf(clipAbove(face.corners, plane, this.#step, this.#headroom));
        if (wall) walls.push(wall);
      }
    }
    for (const notch of this.#falseSteps(near, plane, window, only)) block(notch);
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
      for (const { ends } of walls) sweep.addWall(ends[0], ends[2], ends[3], ends[5]);
      outlines = sweep.polygons();
    }
    return outlines
      .filter((outline) => !isHairline(outline) && !this.#isBuried(outline))
      .map((outline) => withWalls(outline, walls));
  }

  /** The part of a face under which nobody can stand on a level. */
  #shadowOf({ corners, kind, plane: own }: Face, { plane, rank }: Level): Outline {
    let lowest = Infinity;
    let highest = -Infinity;
    for (let i = 0; i < corners.length; i += 3) {
      const height = corners[i + 1] - heightOn(plane, corners[i], corners[i + 2]);
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
    if (kind === 'other' || kind === 'steep') {
      // What is lower than a step is stepped over. A slope that rises higher is in the way from its foot up.
      const foot = hypot(own.alongX, own.alongZ) > SHEER ? this.#step : 0;
      return highest > this.#step ? clipAbove(corners, plane, foot, this.#headroom) : [];
    }
    if (highest < 1e-7 && lowest > -1e-7) return (this.#levels.get(own) as Level).rank < rank ? corners : [];
    return highest > 0 ? clipAbove(corners, plane, 0, this.#headroom) : [];
  }

  /** Strips of a level along those steps up from it that lead on to a second too soon, as a skirting board does. */
  #falseSteps(near: readonly Face[], plane: Plane, window: Rectangle, only: Outline | undefined): Outline[] {
    const notches: Outline[] = [];
    let seconds: Face[] | undefined;
    for (const face of near) {
      if (face.kind !== 'top' || !overlap(face, window)) continue;
      const first = clipAbove(face.corners, plane, LOWEST_STEP, this.#step);
      if (areaOf(first) <= NO_AREA || (only && liesBeyond(only, first, -2 * LEEWAY))) continue;
      seconds ??= near
        .map(({ kind, corners }) => (kind === 'top' ? clipAbove(corners, plane, this.#step, 2 * this.#step) : []))
        .filter((part) => areaOf(part) > NO_AREA)
        .map((part) => faceOf(part, 'top', plane));
      const round = padded(rectangleRound(first), LEEWAY);
      const reach = padded(round, SHALLOWEST_TREAD);
      let wider: Outline | undefined;
      for (const second of seconds) {
        if (!overlap(second, reach) || liesBeyond(second.corners, first, -SHALLOWEST_TREAD - LEEWAY)) continue;
        wider ??= clipNear(outlineOf(round, 0), first, LEEWAY);
        notches.push(clipNear(wider, second.corners, SHALLOWEST_TREAD));
      }
    }
    return notches;
  }

  /** No face passes over a polygon at a body's height, so one point says whether all of it is inside a solid. */
  #isBuried(outline: Outline): boolean {
    if (!this.#hasSkins) return false;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let i = 0; i < outline.length; i += 3) {
      x += (3 * outline[i]) / outline.length;
      y += (3 * outline[i + 1]) / outline.length;
      z += (3 * outline[i + 2]) / outline.length;
    }
    const depths = new Map<Skin, number>();
    for (const { skin, side, plane, corners } of this.#faces.near(
      { minX: x, minZ: z, maxX: x, maxZ: z },
      y,
      Infinity,
    )) {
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
