import { ArgumentError } from '../../fields/checks.js';
import { ChangeLog } from '../../geometry/change-log.js';
import type { Contents, Material } from '../../geometry/obstacle-index.js';
import type { TilesOptions } from '../../geometry/obstacle-options.js';
import { type ObstacleStore, type StoredObstacle, shapeData } from '../../geometry/stored-obstacle.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { intersection, outlineOf, padded, type Rectangle } from './outline.js';
import { FARTHEST_GROUND, type Region, Regions } from './regions.js';
import { roleOf, thresholdOf } from './roles.js';
import { type Build, Scenery } from './scenery.js';
import { extentOfTiles, type Solid, solidOf } from './solids.js';
import { INFLUENCE, standingRoom } from './standing.js';
import type { GroundPolygon } from './walls.js';

export interface GroundSettings {
  height: number;
  stepHeight: number;
  /** Degrees. */
  maxSlope: number;
  layers: number;
  bounds: Rectangle | undefined;
  /** Whether all of `bounds` is level ground, and every obstacle a wall on it, as in 2D. */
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

/** Metres. */
const WIDEST = 200_000;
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
  readonly #bounds: Rectangle;
  readonly #build: Build;
  readonly #regions: Regions;
  readonly #copies = new Map<number, Copy>();
  readonly #doorways = new Map<number, Doorway>();
  #doorList: readonly Doorway[] | undefined;
  readonly #log: ChangeLog;
  /** How many of the log's changes it has met. */
  #seen = -Infinity;

  constructor(
    private readonly store: ObstacleStore,
    readonly settings: GroundSettings,
  ) {
    const { height, stepHeight, maxSlope, bounds = EVERYWHERE, isFlat } = settings;
    this.#bounds = intersection(bounds, EVERYWHERE);
    this.#build = { height, stepHeight, leastUpright: cos((maxSlope + SLOPE_LEEWAY) * RADIANS_PER_DEGREE) };
    this.#regions = new Regions(this.#bounds);
    store.changes ??= new ChangeLog();
    this.#log = store.changes;
    if (!isFlat) return;
    const plain = outlineOf(padded(this.#bounds, 1), 0);
    this.#add({ id: -1, extent: this.#bounds, detailIn: () => 0, addTo: (scenery) => scenery.addFace(plain) });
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
  }

  /** Has an area built again. */
  touch(area: Rectangle): void {
    this.#regions.touch(area);
  }

  /** The polygons of each region that has changed since the last call. */
  *takeChanges(): Iterable<[key: number, polygons: GroundPolygon[]]> {
    const { stale, gone } = this.#regions.takeChanges();
    for (const key of gone) yield [key, []];
    for (const region of stale) yield [region.key, this.#polygonsOf(region)];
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
    if (copy) this.#regions.delete(copy.solid);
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
    this.#regions.touch(extentOfTiles(material as TilesOptions, ...grid.tileOf(byte)));
  }

  #add(solid: Solid): void {
    const { minX, minZ, maxX, maxZ } = intersection(solid.extent, this.#bounds);
    if (Math.max(maxX - minX, maxZ - minZ) > WIDEST) {
      throw new ArgumentError('bounds', `must pick at most ${WIDEST / 1000} km by ${WIDEST / 1000} of so wide a level`);
    }
    this.#regions.add(solid);
  }
}

function standsAs({ shape, material, contents }: StoredObstacle, copy: Copy): boolean {
  if (contents !== copy.contents) return false;
  return (
    material === copy.material || shapeData(shape, material, contents).numbers.every((n, i) => n === copy.numbers[i])
  );
}
