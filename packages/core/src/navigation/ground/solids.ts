// Each shape of obstacle as the faces and blocks that a floor is made from.

import type { Entry } from '../../geometry/obstacle-index.js';
import type { TilesOptions } from '../../geometry/obstacle-options.js';
import { meshData, placedBounds, placementOf, solidData, tilesData } from '../../geometry/shape-data.js';
import { type Shell, shellsOf } from '../../geometry/shells.js';
import { boxFaces, loopOf, place } from '../../geometry/slab.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { Triangles } from '../../geometry/triangles.js';
import { type Affine, determinantOf } from '../../math/affine.js';
import { readVector } from '../../math/arrays.js';
import { ZERO } from '../../math/directions.js';
import { cos, sin } from '../../math/portable.js';
import { clamp } from '../../math/scalar.js';
import { add, scale, subtract } from '../../math/vector.js';
import { isBlock, isRoomy, isSky, LOWEST_ROOM } from './hollows.js';
import { areaOf, type Outline, outlineOf, padded, type Rectangle, reversed } from './outline.js';
import type { Scenery } from './scenery.js';

/** An obstacle as it stood at one moment, and the rectangle round it. */
export interface Solid {
  readonly id: number;
  readonly extent: Rectangle;
  /** About how many faces it has in an area that are not much larger than that. It may stop counting past `most`. */
  detailIn(area: Rectangle, most: number): number;
  addTo(scenery: Scenery): void;
  /** The box round each of its parts: low x, y, z, then high. */
  boxes(): Iterable<number[]>;
  /** If it may hold rooms: decides which do by what is round it, and returns whether that has changed. */
  findRooms?: ((neighbours: readonly Solid[]) => boolean) | undefined;
}

/** Metres by which the flat faces of a round thing may stand out from it, unless that takes more than the most sides. */
const BULGE = 0.025;
const MOST_SIDES = 96;
/** A mesh of fewer triangles may have been typed in, and wound any way. */
const FEWEST_INDOORS = 2000;
const TILES_PER_FACE = 6;

const extentOf = ([minX, , minZ, maxX, , maxZ]: number[]): Rectangle => ({ minX, minZ, maxX, maxZ });
const widthOf = ({ minX, minZ, maxX, maxZ }: Rectangle): number => Math.max(maxX - minX, maxZ - minZ);
const isDetail = (width: number, area: Rectangle): boolean => width <= 2 * widthOf(area);

const sidesFor = (radius: number): number =>
  clamp(4 * Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * BULGE))), 8, MOST_SIDES);

/** A level polygon whose sides touch a circle. */
function ring(radius: number, y: number, sides: number): Outline {
  const corners: Outline = [];
  const reach = radius / cos(Math.PI / sides);
  for (let i = 1; i < 2 * sides; i += 2)
    corners.push(reach * cos((i * Math.PI) / sides), y, reach * sin((i * Math.PI) / sides));
  return corners;
}

/** Every face touches the capsule, so none cuts into it. */
function capsuleFaces(radius: number, halfLength: number): Outline[] {
  const sides = sidesFor(radius);
  const reach = radius / cos(Math.PI / sides);
  const rings = Array.from({ length: sides / 2 }, (_, i) => {
    const angle = ((2 * i + 1) * Math.PI) / sides;
    return ring(reach * sin(angle), (i < sides / 4 ? -1 : 1) * (halfLength - radius) - reach * cos(angle), sides);
  });
  const faces = [[...rings[0]], reversed(rings[rings.length - 1])];
  for (let i = 1; i < rings.length; i++) {
    const [low, high] = [rings[i - 1], rings[i]];
    for (let a = low.length - 3, b = 0; b < low.length; a = b, b += 3) {
      faces.push([...low.slice(a, a + 3), ...high.slice(a, a + 3), ...high.slice(b, b + 3), ...low.slice(b, b + 3)]);
    }
  }
  return faces;
}

function convexSolid({ id, shape, material }: Entry, isFlat: boolean): Solid {
  const { numbers, bounds } = solidData(shape, material);
  const m = [...numbers.slice(3, 12), ...numbers.slice(0, 3)];
  const [x, y, z] = numbers.slice(12);
  const isBox = shape === 'box';
  const isMirrored = determinantOf(m) < 0;
  const extent = padded(extentOf(bounds), isBox ? 0 : 2 * BULGE + x / 100);
  // The tip of a post or a trunk would be many polygons that nobody fits on.
  const hasTop = isBox || x >= 0.5 || Math.abs(m[4]) * (y - x) < 0.5;
  const detail = isBox ? 6 : isFlat ? sidesFor(x) : 2 * sidesFor(x);
  return {
    id,
    extent,
    boxes: () => [bounds],
    detailIn: (area) => (isDetail(widthOf(extent), area) ? detail : 0),
    addTo(scenery) {
      if (isFlat && Math.min(x, z) > 1e-3) {
        const footprint = isBox ? outlineOf({ minX: -x, minZ: -z, maxX: x, maxZ: z }, 0) : ring(x, 0, sidesFor(x));
        scenery.addBlock(place(m, footprint), -Infinity, Infinity);
        return;
      }
      const skin = { isWound: true };
      for (const face of isBox ? boxFaces(x, y, z) : capsuleFaces(x, y)) {
        const corners = place(m, isMirrored ? reversed(face) : face);
        scenery.addFace(corners, skin, hasTop && !isFlat && areaOf(corners) < 0);
      }
    },
  };
}

/**
 * Whether a mesh's open sheets are an interior that is modelled from within: much that faces down, well above as much
 * that faces up. The backs of its ceilings are then no ground. In any other mesh, winding is not trusted.
 */
function isIndoors(triangles: Triangles, shells: readonly (Shell | undefined)[], m: Affine): boolean {
  if (triangles.places.length < FEWEST_INDOORS) return false;
  const mirror = Math.sign(determinantOf(m));
  const [up, down] = [0, 1].map(() => ({ area: 0, volume: 0 }));
  for (const at of triangles.places) {
    if (shells[at]) continue;
    const corners = place(m, triangles.cornersAt(at));
    const area = areaOf(corners);
    const total = area * mirror > 0 ? down : up;
    total.area += Math.abs(area);
    total.volume += (Math.abs(area) * (corners[1] + corners[4] + corners[7])) / 3;
  }
  return down.area < 1.5 * up.area && down.volume / down.area > up.volume / up.area + LOWEST_ROOM;
}

function meshSolid({ id, material }: Entry, triangles: Triangles, isFlat: boolean): Solid {
  const m = placementOf(material);
  const isMirrored = determinantOf(m) < 0;
  const loop = isFlat ? loopOf(triangles.corners()) : undefined;
  const footprint = loop && place(m, loop);
  let hasCeilings: boolean | undefined;
  const placed = (box: number[], origin = ZERO): number[] => {
    const half = scale(subtract(readVector(box, 3), readVector(box, 0)), 0.5);
    return placedBounds(m, add(add(origin, readVector(box, 0)), half), half);
  };
  const boxOf = ({ box }: Shell): number[] => placed(box, triangles.middle);
  const { bounds } = meshData(material, triangles);
  const hollows = [...new Set(isFlat || !isRoomy(bounds) ? [] : shellsOf(triangles))].filter(
    (shell): shell is Shell => !!shell?.isWound && shell.volume < 0 && isRoomy(boxOf(shell)),
  );
  let rooms: Shell[] = [];
  const roleOf = (shell: Shell): 'solid' | 'room' | 'sky' =>
    isSky(boxOf(shell)) ? 'sky' : rooms.includes(shell) ? 'room' : 'solid';

  function findRooms(neighbours: readonly Solid[]): boolean {
    const others = neighbours.flatMap((solid) => [...solid.boxes()]);
    const before = rooms;
    rooms = hollows.filter((shell) => !isBlock(boxOf(shell), others));
    return rooms.length !== before.length || rooms.some((room, i) => room !== before[i]);
  }
  let boxes: number[][] | undefined;

  /** `visit` gets the places of a leaf's triangles and its width, and returns whether to go on. */
  function search(area: Rectangle, visit: (first: number, last: number, width: number) => boolean): void {
    let [width, goesOn] = [0, true];
    triangles.search(
      (x, y, z, halfX, halfY, halfZ) => {
        const middleX = m[0] * x + m[3] * y + m[6] * z + m[9];
        const middleZ = m[2] * x + m[5] * y + m[8] * z + m[11];
        const reachX = Math.abs(m[0]) * halfX + Math.abs(m[3]) * halfY + Math.abs(m[6]) * halfZ;
        const reachZ = Math.abs(m[2]) * halfX + Math.abs(m[5]) * halfY + Math.abs(m[8]) * halfZ;
        width = 2 * Math.max(reachX, reachZ);
        const isAcross = middleX + reachX >= area.minX && middleX - reachX <= area.maxX;
        return goesOn && isAcross && middleZ + reachZ >= area.minZ && middleZ - reachZ <= area.maxZ;
      },
      (first, last) => {
        goesOn = visit(first, last, width);
      },
    );
  }

  return {
    id,
    extent: extentOf(bounds),
    boxes: () => (boxes ??= Array.from(triangles.partBoxes(), (box) => placed(box))),
    findRooms: hollows.length > 0 ? findRooms : undefined,
    detailIn(area, most) {
      let count = 0;
      search(area, (first, last, width) => {
        if (isDetail(width, area)) count += last - first + 1;
        return count <= most;
      });
      return count;
    },
    addTo(scenery) {
      if (footprint) scenery.addBlock(footprint, -Infinity, Infinity);
      const shells = isFlat ? [] : shellsOf(triangles);
      hasCeilings ??= !isFlat && isIndoors(triangles, shells, m);
      const [wound, unwound] = [{ isWound: true }, { isWound: false }];
      const roles = new Map<Shell, ReturnType<typeof roleOf>>();
      search(scenery.area, (first, last) => {
        for (let at = first; at <= last; at++) {
          const corners = place(m, triangles.cornersAt(at));
          const shell = shells[at];
          if (shell && !roles.has(shell)) roles.set(shell, roleOf(shell));
          if (!shell) scenery.addFace(corners, undefined, !hasCeilings || areaOf(corners) > 0 === isMirrored);
          else if (roles.get(shell) === 'sky') scenery.addFace(corners);
          else {
            const isInsideOut = shell.volume < 0 && roles.get(shell) === 'solid';
            const outward = isInsideOut === isMirrored ? corners : reversed(corners);
            const isRoof = roles.get(shell) === 'room' && areaOf(outward) > 0;
            scenery.addFace(outward, shell.isWound ? wound : unwound, isRoof || !shell.isWound || areaOf(outward) < 0);
          }
        }
        return true;
      });
    },
  };
}

/** The rectangle of so many tiles down a column. */
export function extentOfTiles(options: TilesOptions, column: number, row: number, down = 1): Rectangle {
  const { position, tileSize } = options as Required<TilesOptions>;
  return {
    minX: position.x + column * tileSize,
    minZ: position.z + row * tileSize,
    maxX: position.x + (column + 1) * tileSize,
    maxZ: position.z + (row + down) * tileSize,
  };
}

/** It reads the tiles as they are when asked. A map brings its own ground, and only a low one can be stood on. */
function tilesSolid({ id, material }: Entry, grid: TileGrid, isFlat: boolean): Solid {
  const options = material as Required<TilesOptions>;
  const { position, tileSize, height } = options;
  const extent = extentOf(tilesData(options).bounds);
  const spanOf = ({ minX, minZ, maxX, maxZ }: Rectangle): number[] => [
    clamp(Math.floor((minX - position.x) / tileSize), 0, grid.columns),
    clamp(Math.ceil((maxX - position.x) / tileSize), 0, grid.columns),
    clamp(Math.floor((minZ - position.z) / tileSize), 0, grid.rows),
    clamp(Math.ceil((maxZ - position.z) / tileSize), 0, grid.rows),
  ];
  return {
    id,
    extent,
    boxes: () => [tilesData(options).bounds],
    detailIn(area) {
      const [firstColumn, endColumn, firstRow, endRow] = spanOf(area);
      return Math.floor(((endColumn - firstColumn) * (endRow - firstRow)) / TILES_PER_FACE);
    },
    addTo(scenery) {
      if (!isFlat) scenery.addFace(outlineOf(extent, position.y));
      const isLow = !isFlat && height <= scenery.build.stepHeight;
      const [firstColumn, endColumn, firstRow, endRow] = spanOf(scenery.area);
      for (let column = firstColumn; column < endColumn; column++) {
        for (let row = firstRow; row < endRow; row++) {
          const start = row;
          while (row < endRow && grid.isSolid(column, row)) row++;
          if (row === start) continue;
          const run = outlineOf(extentOfTiles(options, column, start, row - start), position.y + height);
          scenery.addBlock(run, position.y, position.y + height);
          if (isLow) scenery.addFace(run);
        }
      }
    },
  };
}

/** In a flat world every obstacle is a wall from the ground up, and a closed line has an inside. */
export function solidOf(obstacle: Entry, isFlat: boolean): Solid {
  const { contents } = obstacle;
  if (contents instanceof Triangles) return meshSolid(obstacle, contents, isFlat);
  return contents instanceof TileGrid ? tilesSolid(obstacle, contents, isFlat) : convexSolid(obstacle, isFlat);
}
