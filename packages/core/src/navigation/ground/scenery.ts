import {
  areaOf,
  type Box,
  type Outline,
  overlap,
  type Plane,
  type Rectangle,
  rectangleRound,
  reversed,
} from './outline.js';

/** Who is to walk on a floor. */
export interface Build {
  /** Metres. */
  radius: number;
  /** Metres of headroom that it needs. */
  height: number;
  /** Metres up or down that it takes in its stride. */
  stepHeight: number;
  /** The cosine of the steepest slope that it can walk. */
  leastUpright: number;
}

/** A flat, convex piece of an obstacle's surface. */
export interface Face extends Box {
  /** Of positive area, unless it is a wall. */
  corners: Outline;
  /** One can stand on a top, and on a foothold, which is added beside tops where a foot would hold. */
  kind: 'top' | 'foothold' | 'steep' | 'wall' | 'other';
  /** A wall has none. Tops that lie in one plane come to share one. */
  plane: Plane;
  /** The closed surface that it is part of, if any. */
  skin: Skin | undefined;
  /** 1 if the solid is under it, and -1 if it is above. */
  side: number;
}

/** What the closed surfaces of one obstacle have in common. */
export interface Skin {
  /** Whether its faces' winding tells inside from outside. If not, only their number does. */
  isWound: boolean;
}

/** An upright prism that nobody stands on, such as a run of tiles. */
export interface Block {
  /** Of positive area. It is convex, unless the ground is level and the block has no top or bottom. */
  corners: Outline;
  bottom: number;
  top: number;
}

/** Metres by which the floor may be above or below a top, so that an uneven one is still a few polygons. */
export const FLATNESS = 0.005;
/** Metres. What is lower than this is no step at all. */
export const LOWEST_STEP = 0.05;
/** Seen from above, a face no wider than so many metres is a line. */
const THINNEST = 5e-4;
const LEVEL: Plane = { alongX: 0, alongZ: 0, base: 0 };

/** To a tenth of a millimetre, so that what a 32-bit engine meant to meet does meet. */
export const snap = (metres: number): number => Math.round(metres * 1e4) / 1e4 + 0;

function snapped(outline: Outline): Outline {
  const corners = outline.slice();
  for (let i = 0; i < corners.length; i++) corners[i] = snap(corners[i]);
  return corners;
}

/** The faces and blocks that lie in one area. */
export class Scenery {
  readonly faces: Face[] = [];
  readonly blocks: Block[] = [];

  constructor(
    readonly area: Rectangle,
    readonly build: Build,
  ) {}

  /** A face of a `skin` is wound anticlockwise as seen from outside. Without `hasTop`, nobody stands on it. */
  addFace(given: Outline, skin?: Skin, hasTop = true): void {
    const { minX, minZ, maxX, maxZ } = rectangleRound(given);
    if (!overlap({ minX, minZ, maxX, maxZ }, this.area)) return;
    let normalX = 0;
    let normalY = 0;
    let normalZ = 0;
    for (let from = given.length - 3, to = 0; to < given.length; from = to, to += 3) {
      normalX += (given[from + 1] - given[to + 1]) * (given[from + 2] + given[to + 2] - 2 * given[2]);
      normalY += (given[from + 2] - given[to + 2]) * (given[from] + given[to] - 2 * given[0]);
      normalZ += (given[from] - given[to]) * (given[from + 1] + given[to + 1] - 2 * given[1]);
    }
    const size = Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
    if (size === 0) return;

    const corners = snapped(given);
    const area = areaOf(corners);
    const isGentle = Math.abs(normalY) >= this.build.leastUpright * size;
    const isLine = Math.abs(area) <= (isGentle ? 1e-12 : (THINNEST / 2) * Math.max(maxX - minX, maxZ - minZ));
    if (isLine || Math.abs(normalY) < 1e-9 * size) {
      if (!isGentle) this.faces.push(faceOf(corners, 'wall', LEVEL));
      return;
    }
    let isLevel = true;
    for (let i = 4; i < corners.length; i += 3) isLevel &&= corners[i] === corners[1];
    const alongX = isLevel ? 0 : -normalX / normalY;
    const alongZ = isLevel ? 0 : -normalZ / normalY;
    const plane = { alongX, alongZ, base: corners[1] - alongX * corners[0] - alongZ * corners[2] };
    const kind = !hasTop ? 'other' : isGentle ? 'top' : 'steep';
    this.faces.push(faceOf(area > 0 ? corners : reversed(corners), kind, plane, skin, Math.sign(normalY)));
  }

  addBlock(given: Outline, bottom: number, top: number): void {
    const corners = snapped(given);
    this.blocks.push({ corners: areaOf(corners) < 0 ? reversed(corners) : corners, bottom, top });
  }
}

export function faceOf(corners: Outline, kind: Face['kind'], plane: Plane, skin?: Skin, side = 0): Face {
  const { minX, minZ, maxX, maxZ } = rectangleRound(corners);
  let lowest = corners[1];
  let highest = lowest;
  for (let i = 4; i < corners.length; i += 3) {
    lowest = Math.min(lowest, corners[i]);
    highest = Math.max(highest, corners[i]);
  }
  return { minX, minZ, maxX, maxZ, corners, lowest, highest, kind, plane, skin, side };
}
