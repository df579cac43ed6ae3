import { ArgumentError } from '../../fields/checks.js';
import { ChangeLog } from '../../geometry/change-log.js';
import type { Contents, Material } from '../../geometry/obstacle-index.js';
import type { TilesOptions } from '../../geometry/obstacle-options.js';
import { type ObstacleStore, type StoredObstacle, shapeData } from '../../geometry/stored-obstacle.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { intersection, outlineOf, padded, type Rectangle } from './outline.js';
import { FARTHEST_GROUND, type Region, Regions } from './regions.js';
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

/** Whether a body can neither pass through an obstacle nor call it its own. */
export function isSolid({ owner, layers, passes, depth }: Material, wanted: number): boolean {
  if (owner || ((layers as number) & wanted) === 0) return false;
  return !depth && (passes === 0 || passes === 1);
}

/** The walkable polygons of a set of obstacles, region by region. */
export class Ground {
  readonly #bounds: Rectangle;
  readonly #build: Build;
  readonly #regions: Regions;
  readonly #copies = new Map<number, Copy>();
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

  /** The polygons of each region that the obstacles' changes have touched since the last call. */
  catchUp(): Iterable<[key: number, polygons: GroundPolygon[]]> {
    if (!this.#log.replay(this.#seen, (id, tile) => this.#match(id, tile))) this.#matchAll();
    this.#seen = this.#log.count;
    return this.#rebuild(this.#regions.takeChanges());
  }

  *#rebuild({ stale, gone }: ReturnType<Regions['takeChanges']>): Iterable<[number, GroundPolygon[]]> {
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
    for (const id of this.#copies.keys()) this.#match(id, -1);
    for (const { id } of this.store.listed) this.#match(id, -1);
    for (const copy of this.#copies.values()) {
      for (let byte = 0; byte < (copy.tiles?.length ?? 0); byte++) this.#matchTile(copy, byte);
    }
  }

  #match(id: number, tile: number): void {
    const listed = this.store.listed.get(id);
    const obstacle = listed && isSolid(listed.material, this.settings.layers) ? listed : undefined;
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
    const solid = solidOf(obstacle, this.settings.isFlat);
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
