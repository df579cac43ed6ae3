import { ChangeLog } from '../../geometry/change-log.js';
import type { Contents, Material } from '../../geometry/obstacle-index.js';
import type { TilesOptions } from '../../geometry/obstacle-options.js';
import { type ObstacleStore, type StoredObstacle, shapeData } from '../../geometry/stored-obstacle.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { intersection, outlineOf, overlap, padded, type Rectangle, union } from './outline.js';
import { FARTHEST_GROUND, type Region, Regions } from './regions.js';
import { roleOf, thresholdOf } from './roles.js';
import { type Build, Scenery } from './scenery.js';
import { extentOfTiles, type Solid, solidOf } from './solids.js';
import { INFLUENCE, standingRoom } from './standing.js';
import type { GroundPolygon } from './walls.js';

export interface GroundSettings {
  radius: number;
  height: number;
  stepHeight: number;
  /** Degrees. */
  maxSlope: number;
  layers: number;
  bounds: Rectangle | undefined;
  /** Whether the ground is level and needs no obstacle, and every obstacle a wall on it, as in 2D. */
  isFlat: boolean;
}

/** What was last made of an obstacle. */
interface Copy {
  solid: Solid;
  material: Material;
  contents: Contents | undefined;
  /** Where it stands, and its size. */
  numbers: number[];
  /** Of a tile map. */
  tiles: Uint8Array | undefined;
}

/** Metres of ground, at least, that a flat world has beyond its outermost walls. */
const YARD = 8;
const EVERYWHERE = padded({ minX: 0, minZ: 0, maxX: 0, maxZ: 0 }, FARTHEST_GROUND);
/** Degrees by which a slope may be too steep, for rounding. */
const SLOPE_LEEWAY = 0.05;

/** An obstacle that is a door. */
export interface Doorway {
  obstacle: StoredObstacle;
  from: Vector;
  to: Vector;
}

/** The walkable polygons of a set of obstacles, region by region. */
export class Ground {
  /** About how many square metres the level covers, seen from above. */
  area = 0;
  /** Whether `takeChanges` has any. */
  hasChanges = false;
  /** The ground round each end of a door. How far the door reaches depends on all of it, so it is built as one. */
  jambs: readonly Rectangle[] = [];
  readonly #bounds: Rectangle;
  readonly #build: Build;
  readonly #regions: Regions;
  readonly #copies = new Map<number, Copy>();
  /** Those that are not yet sorted into regions, which costs much for one that is too large. */
  readonly #unplaced = new Set<Solid>();
  /** Those that may hold rooms, and whether anything by each has changed. */
  readonly #hollows = new Map<Solid, boolean>();
  /** The rectangle round all solids, unless that may have changed. */
  #hull: Rectangle | undefined;
  /** The ground of a flat world. */
  #plain: Solid | undefined;
  readonly #doorways = new Map<number, Doorway>();
  #doorList: readonly Doorway[] | undefined;
  readonly #log: ChangeLog;
  /** How many of the log's changes it has met. */
  #seen = -Infinity;

  constructor(
    private readonly store: ObstacleStore,
    readonly settings: GroundSettings,
  ) {
    const { radius, height, stepHeight, maxSlope, bounds = EVERYWHERE } = settings;
    this.#bounds = intersection(bounds, EVERYWHERE);
    this.#build = { radius, height, stepHeight, leastUpright: cos((maxSlope + SLOPE_LEEWAY) * RADIANS_PER_DEGREE) };
    this.#regions = new Regions(this.#bounds);
    store.changes ??= new ChangeLog();
    this.#log = store.changes;
  }

  get isStale(): boolean {
    return this.#seen !== this.#log.count;
  }

  /** In the order in which they were added. It is a new list once one of them has changed. */
  get doorways(): readonly Doorway[] {
    this.#doorList ??= [...this.#doorways.values()].sort((a, b) => a.obstacle.id - b.obstacle.id);
    return this.#doorList;
  }

  /** Takes note of the obstacles' changes. */
  catchUp(): void {
    if (!this.#log.replay(this.#seen, (id, tile) => this.#match(id, tile))) this.#matchAll();
    this.#seen = this.#log.count;
    if (!this.#hull) this.#measure();
  }

  /** Finds what follows from the outermost obstacles: the level's size and, in a flat world, its ground. */
  #measure(): void {
    const { isFlat, bounds } = this.settings;
    const copies = [...this.#copies.values()];
    const extents = copies.map(({ solid }) => solid.extent);
    const hull = extents.length > 0 ? extents.reduce(union) : undefined;
    this.#hull = hull;
    const plain = isFlat
      ? (bounds ?? (hull && (copies.some(({ tiles }) => tiles) ? hull : yardRound(hull))))
      : undefined;
    const areaOf = (extent: Rectangle): number => {
      const { minX, minZ, maxX, maxZ } = intersection(extent, this.#bounds);
      return Math.max(0, maxX - minX) * Math.max(0, maxZ - minZ);
    };
    const sum = extents.reduce((total, extent) => total + areaOf(extent), 0);
    this.area = plain ? areaOf(plain) : hull ? Math.min(areaOf(hull), sum) : 0;
    if (JSON.stringify(plain) === JSON.stringify(this.#plain?.extent)) return;
    if (this.#plain) this.#delete(this.#plain);
    this.#plain = plain && {
      id: -1,
      extent: plain,
      boxes: () => [],
      detailIn: () => 0,
      addTo: (scenery) => scenery.addFace(outlineOf(plain, 0)),
    };
    if (this.#plain) this.#add(this.#plain);
    this.#hull = hull;
  }

  /** Has an area built again. */
  touch(area: Rectangle): void {
    this.#regions.touch(area);
    this.#touchJambsBy(area);
    this.hasChanges = true;
  }

  #touchJambsBy(area: Rectangle): void {
    for (const jamb of this.jambs) if (overlap(jamb, area)) this.#regions.touch(jamb);
  }

  /** The polygons of each region that has changed since the last call. */
  *takeChanges(): Iterable<[key: number, polygons: GroundPolygon[]]> {
    for (const solid of this.#unplaced) this.#regions.add(solid);
    this.#unplaced.clear();
    this.#findRooms();
    this.hasChanges = false;
    const { stale, gone } = this.#regions.takeChanges();
    for (const key of gone) yield [key, []];
    for (const region of stale) yield [region.key, this.#polygonsOf(region)];
  }

  #findRooms(): void {
    for (const [hollow, isStale] of this.#hollows) {
      if (!isStale) continue;
      this.#hollows.set(hollow, false);
      const solids = Array.from(this.#copies.values(), ({ solid }) => solid);
      if (hollow.findRooms?.(solids.filter(({ extent }) => overlap(extent, hollow.extent)))) this.touch(hollow.extent);
    }
  }

  #polygonsOf(region: Region): GroundPolygon[] {
    const kept = intersection(region, this.#bounds);
    if (kept.minX >= kept.maxX || kept.minZ >= kept.maxZ) return [];
    const scenery = new Scenery(padded(kept, INFLUENCE), this.#build);
    for (const solid of [...region.solids].sort((a, b) => a.id - b.id)) solid.addTo(scenery);
    return standingRoom(scenery, kept);
  }

  #matchAll(): void {
    for (const id of [...this.#copies.keys(), ...this.#doorways.keys()]) this.#match(id, -1);
    for (const { id } of this.store.listed) this.#match(id, -1);
    for (const copy of this.#copies.values()) {
      for (let byte = 0; byte < (copy.tiles?.length ?? 0); byte++) this.#matchTile(copy, byte);
    }
  }

  #match(id: number, tile: number): void {
    const listed = this.store.listed.get(id);
    const { layers, isFlat } = this.settings;
    const role = listed && roleOf(listed, layers, isFlat);
    const threshold = listed && role === 'door' && thresholdOf(listed, isFlat);
    if (this.#doorways.delete(id) || threshold) this.#doorList = undefined;
    if (threshold) this.#doorways.set(id, { obstacle: listed, ...threshold });

    const obstacle = role === 'solid' ? listed : undefined;
    const copy = this.#copies.get(id);
    if (copy && obstacle && standsAs(obstacle, copy)) {
      copy.material = obstacle.material;
      if (tile >= 0) this.#matchTile(copy, tile);
      return;
    }
    if (copy) this.#delete(copy.solid);
    this.#copies.delete(id);
    if (!obstacle) return;
    const { shape, material, contents } = obstacle;
    const solid = solidOf(obstacle, isFlat);
    this.#add(solid);
    const tiles = contents instanceof TileGrid ? contents.bytes.slice() : undefined;
    this.#copies.set(id, { solid, material, contents, numbers: shapeData(shape, material, contents).numbers, tiles });
  }

  #matchTile({ contents, material, tiles }: Copy, byte: number): void {
    const grid = contents as TileGrid;
    if (!tiles || tiles[byte] === grid.bytes[byte]) return;
    tiles[byte] = grid.bytes[byte];
    this.touch(extentOfTiles(material as TilesOptions, ...grid.tileOf(byte)));
  }

  #add(solid: Solid): void {
    this.#unplaced.add(solid);
    if (solid.findRooms) this.#hollows.set(solid, true);
    this.#noteChangeIn(solid.extent);
  }

  #delete(solid: Solid): void {
    if (!this.#unplaced.delete(solid)) this.#regions.delete(solid);
    this.#hollows.delete(solid);
    this.#noteChangeIn(solid.extent);
  }

  #noteChangeIn(extent: Rectangle): void {
    const hull = this.#hull;
    const isInner =
      hull && extent.minX > hull.minX && extent.maxX < hull.maxX && extent.minZ > hull.minZ && extent.maxZ < hull.maxZ;
    if (!isInner) this.#hull = undefined;
    for (const hollow of this.#hollows.keys()) if (overlap(hollow.extent, extent)) this.#hollows.set(hollow, true);
    this.#touchJambsBy(extent);
    this.hasChanges = true;
  }
}

function standsAs({ shape, material, contents }: StoredObstacle, copy: Copy): boolean {
  if (contents !== copy.contents) return false;
  return (
    material === copy.material || shapeData(shape, material, contents).numbers.every((n, i) => n === copy.numbers[i])
  );
}

/** It ends on a coarse grid, so that it seldom changes when a wall moves. */
function yardRound({ minX, minZ, maxX, maxZ }: Rectangle): Rectangle {
  const [down, up] = [Math.floor, Math.ceil].map((round) => (metres: number) => YARD * round(metres / YARD));
  return padded({ minX: down(minX), minZ: down(minZ), maxX: up(maxX), maxZ: up(maxZ) }, YARD);
}
