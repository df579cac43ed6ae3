import { between, flag, object, whole } from '../fields/checks.js';
import { History, type Undo } from '../fields/history.js';
import { IdList } from '../fields/id-list.js';
import { NONE } from '../kernel/layout/heap.js';
import type { ChangeLog } from './change-log.js';
import type { Obstacle, TileMap } from './obstacle.js';
import { type Contents, type Entry, type Material, ObstacleIndex } from './obstacle-index.js';
import { type MeshPlacement, SHAPE_CHECKS, type Shape, type Shapes, type TilesOptions } from './obstacle-options.js';
import { meshData, type ShapeData, solidData, tilesData } from './shape-data.js';
import { type SavedTiles, TileGrid } from './tile-grid.js';
import { Triangles } from './triangles.js';

/** The inside of `Obstacles`, which the rest of the library works with. */
export class ObstacleStore {
  readonly index = new ObstacleIndex();
  /** Those that users added. Agents' bodies are only in the index. */
  readonly listed = new IdList<StoredObstacle>();
  readonly history = new History();
  /** Started by the first that needs it. */
  changes: ChangeLog | undefined;
  /** A world's checks, each of which throws to refuse a change. */
  checkOwner: ((owner: object, field: string) => void) | undefined;
  checkIdle: (() => void) | undefined;

  create<S extends Shape>(shape: S, options: unknown, contents?: Contents, id = this.listed.nextId): StoredObstacle<S> {
    const obstacle = new (shape === 'tiles' ? StoredTiles : StoredObstacle)(this, id, shape as never);
    obstacle.assign(SHAPE_CHECKS[shape](options, '') as never, contents);
    return obstacle as StoredObstacle<S>;
  }

  delete(obstacle: StoredObstacle): void {
    this.history.record(obstacle, undoOf);
    obstacle.unlist();
  }
}

function undoOf(obstacle: StoredObstacle): Undo {
  const { material, contents, removed } = obstacle;
  const tiles = !removed && contents instanceof TileGrid ? contents.save() : undefined;
  return () => {
    if (tiles) (obstacle as StoredTiles).restoreTiles(contents as TileGrid, tiles);
    if (removed) {
      if (!obstacle.removed) obstacle.unlist();
    } else if (obstacle.removed || obstacle.material !== material) {
      obstacle.list(material, contents, shapeData(obstacle.shape, material, contents));
    }
  };
}

export function shapeData(shape: Shape, options: Material, contents: Contents | undefined): ShapeData {
  if (contents instanceof Triangles) return meshData(options, contents);
  return shape === 'tiles' ? tilesData(options as TilesOptions) : solidData(shape, options);
}

export class StoredObstacle<S extends Shape = Shape> implements Obstacle<S>, Entry {
  material: Material = {};
  contents: Contents | undefined;
  slot = NONE;
  /** Hidden, or else logging or comparing an obstacle would walk its whole world. */
  readonly #store: ObstacleStore;

  constructor(
    store: ObstacleStore,
    readonly id: number,
    readonly shape: S,
  ) {
    this.#store = store;
  }

  protected get store(): ObstacleStore {
    return this.#store;
  }

  get options(): Shapes[S] {
    const options: Record<string, unknown> = { ...this.material };
    for (const [key, value] of Object.entries(options)) {
      if (key === 'owner' || key === 'data' || typeof value !== 'object') continue;
      options[key] = Array.isArray(value) ? [...value] : { ...value };
    }
    return options as unknown as Shapes[S];
  }

  get data(): unknown {
    return this.material.data;
  }

  get removed(): boolean {
    return this.slot === NONE;
  }

  update(changes: Partial<Shapes[S]>): void {
    this.assertPresent();
    const given = object(changes, 'changes');
    // A new way of saying where it stands replaces the old way.
    let base: MeshPlacement = this.material;
    const turns = given.rotation || typeof given.yaw === 'number';
    if (turns) base = { ...base, rotation: undefined, yaw: undefined };
    if (base.matrix && (turns || given.position || given.scale)) base = { ...base, matrix: undefined };
    this.assign(SHAPE_CHECKS[this.shape](given, '', base as Shapes[S]), this.contents);
  }

  toJSON(): object {
    return { id: this.id, shape: this.shape, data: this.data };
  }

  /** Takes checked options, or throws and changes nothing. */
  assign(options: Shapes[S], contents: Contents | undefined): void {
    const { store } = this;
    store.checkIdle?.();
    if (options.owner) store.checkOwner?.(options.owner, 'owner');
    const data = shapeData(this.shape, options, contents);
    store.history.record<StoredObstacle>(this, undoOf);
    this.list(options, contents, data);
  }

  list(material: Material, contents: Contents | undefined, data: ShapeData): void {
    // Gear moves in every step, and is no part of the level.
    if (!material.owner || !this.material.owner) this.store.changes?.note(this.id);
    this.store.index.set(this, material, contents, data);
    this.store.listed.add(this);
  }

  unlist(): void {
    this.store.changes?.note(this.id);
    this.store.index.delete(this);
    this.store.listed.delete(this);
  }

  protected assertPresent(): void {
    if (this.removed) throw new Error(`Obstacle ${this.id} was removed`);
  }
}

/** A change to one tile, as the history's watcher gets it. */
export class TileFlip {
  constructor(
    readonly map: StoredObstacle,
    readonly column: number,
    readonly row: number,
    readonly solid: boolean,
  ) {}
}

class StoredTiles extends StoredObstacle<'tiles'> implements TileMap {
  declare contents: TileGrid;

  /** The user's `isSolid` is asked once, and the options then hold one that reads the answers. */
  override assign(options: TilesOptions, old: Contents | undefined): void {
    const isSame = old instanceof TileGrid && options.isSolid === old.isSolid;
    const grid = isSame && options.columns === old.columns && options.rows === old.rows ? old : new TileGrid(options);
    super.assign({ ...options, isSolid: grid.isSolid }, grid);
  }

  isSolid(column: number, row: number): boolean {
    return this.contents.isSolid(column, row);
  }

  setSolid(column: number, row: number, solid: boolean): void {
    this.assertPresent();
    const grid = this.contents;
    between(0, grid.columns - 1)(whole(column, 'column'), 'column');
    between(0, grid.rows - 1)(whole(row, 'row'), 'row');
    const value = +flag(solid, 'solid');
    this.store.checkIdle?.();
    const at = grid.byteOf(column, row);
    if (grid.bytes[at] === value) return;
    this.store.history.record<StoredObstacle>(this, undoOf, new TileFlip(this, column, row, solid));
    grid.setByte(at, value);
    this.#follow(grid, at);
  }

  restoreTiles(grid: TileGrid, saved: SavedTiles): void {
    grid.restore(saved, (at) => this.#follow(grid, at));
  }

  #follow(grid: TileGrid, at: number): void {
    if (this.removed || grid !== this.contents) return;
    this.store.index.copyByte(grid, at);
    this.store.changes?.note(this.id, at);
  }
}
