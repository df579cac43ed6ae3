import { object, oneOf, refuse } from '../../fields/checks.js';
import { checkMesh, SHAPE_CHECKS } from '../../geometry/obstacle-options.js';
import { type Obstacle, storeOf, type TileMap } from '../../geometry/obstacles.js';
import type { StoredObstacle } from '../../geometry/stored-obstacle.js';
import { Triangles } from '../../geometry/triangles.js';
import { extrude } from './extrude.js';
import { Label, type Plane } from './plane.js';
import {
  type CircleOptions,
  type Obstacle2D,
  type PolygonOptions,
  type RectangleOptions,
  type SegmentOptions,
  SHAPE_CHECKS_2D,
  type Shape2D,
  type Shapes2D,
  type TileMap2D,
  type TilesOptions2D,
  type Wall,
} from './shapes.js';

/** A world's obstacles. It iterates over them in the order in which they were added. */
export interface Obstacles2D extends Iterable<Obstacle2D> {
  readonly size: number;
  /** A wall of no thickness. */
  addSegment(options: SegmentOptions): Obstacle2D<'segment'>;
  /** A run of segments, left open. */
  addPolyline(options: PolygonOptions): Obstacle2D<'polyline'>;
  addPolygon(options: PolygonOptions): Obstacle2D<'polygon'>;
  addCircle(options: CircleOptions): Obstacle2D<'circle'>;
  addRectangle(options: RectangleOptions): Obstacle2D<'rectangle'>;
  /** One obstacle for a whole tile map. Each run of solid tiles that a ray crosses counts as one wall. */
  addTiles(options: TilesOptions2D): TileMap2D;
  /** Any shape, such as one of the `walls` of a Tiled map. */
  add(wall: Wall): Obstacle2D;
  get(id: number): Obstacle2D | undefined;
  /** Returns whether it was here. */
  remove(obstacle: Obstacle2D): boolean;
}

export const checkShape = oneOf(...(Object.keys(SHAPE_CHECKS_2D) as Shape2D[]));

/** What the core is given for a wall whose options are checked. */
function build(
  plane: Plane,
  id: number,
  wall: Wall,
): { shape: Obstacle['shape']; options: object; mesh(): Triangles | undefined } {
  const { shape, options, corners } = extrude(plane, wall);
  const { layers, passes, passesSound, blocksWalking, door, openedBy, owner } = wall.options;
  const material = { layers, passes, passesSound, blocksWalking, door, openedBy };
  const data = new Label(wall.shape, wall.options, id);
  return {
    shape,
    options: { ...options, ...material, owner: plane.maybeAgent(owner, 'owner'), data },
    mesh: () => corners && new Triangles(...checkMesh(corners(), undefined)),
  };
}

export class ObstacleHandle2D implements Obstacle2D {
  readonly id: number;
  readonly #core: StoredObstacle;
  readonly #plane: Plane;

  constructor(core: StoredObstacle, plane: Plane) {
    this.id = core.id;
    this.#core = core;
    this.#plane = plane;
  }

  get shape(): Shape2D {
    return (this.#core.data as Label).shape as Shape2D;
  }

  get options(): Shapes2D[Shape2D] {
    const { owner, data, isSolid, ...geometry } = (this.#core.data as Label).options as TilesOptions2D;
    const copy = Object.entries(geometry).map(([key, value]) => [key, value && JSON.parse(JSON.stringify(value))]);
    // A floor opens and shuts the core's obstacle.
    return { ...Object.fromEntries(copy), door: this.#core.material.door, owner, data };
  }

  get data(): unknown {
    return (this.#core.data as Label).options.data;
  }

  get removed(): boolean {
    return this.#core.removed;
  }

  update(changes: Partial<Shapes2D[Shape2D]>): void {
    if (this.removed) throw new Error(`Obstacle ${this.id} was removed`);
    const core = this.#core;
    const given = object(changes, 'changes');
    const before =
      this.shape === 'tiles' ? this.options : { ...(core.data as Label).options, door: core.material.door };
    const wall = { shape: this.shape, options: SHAPE_CHECKS_2D[this.shape](given, '', before as never) } as Wall;
    const { shape, options, mesh } = build(this.#plane, this.id, wall);
    const isReshaped = given.points || given.from || given.to;
    // A loaded wall keeps the way of counting that it was saved with.
    const kept = shape === 'mesh' ? { countWalls: core.material.countWalls } : {};
    core.assign(SHAPE_CHECKS[shape]({ ...options, ...kept }, ''), isReshaped ? mesh() : core.contents);
  }

  toJSON(): object {
    return { id: this.id, shape: this.shape, data: this.data };
  }
}

export class TileMapHandle2D extends ObstacleHandle2D {
  readonly #tiles: TileMap;
  readonly #plane: Plane;

  constructor(core: StoredObstacle, plane: Plane) {
    super(core, plane);
    this.#tiles = core as unknown as TileMap;
    this.#plane = plane;
  }

  /** Its `isSolid` is the core's, which reads the tiles as they are now. */
  override get options(): TilesOptions2D {
    const { isSolid, tileSize = 1 } = this.#tiles.options;
    const given = super.options as TilesOptions2D;
    return { ...given, tileSize: given.tileSize ?? this.#plane.fromMetres(tileSize), isSolid };
  }

  isSolid(column: number, row: number): boolean {
    return this.#tiles.isSolid(column, row);
  }

  setSolid(column: number, row: number, solid: boolean): void {
    this.#tiles.setSolid(column, row, solid);
  }
}

export class ObstaclesHandle2D implements Obstacles2D {
  readonly #plane: Plane;

  constructor(plane: Plane) {
    this.#plane = plane;
  }

  get size(): number {
    return this.#plane.core.obstacles.size;
  }

  addSegment(options: SegmentOptions): Obstacle2D<'segment'> {
    return this.#create('segment', options);
  }

  addPolyline(options: PolygonOptions): Obstacle2D<'polyline'> {
    return this.#create('polyline', options);
  }

  addPolygon(options: PolygonOptions): Obstacle2D<'polygon'> {
    return this.#create('polygon', options);
  }

  addCircle(options: CircleOptions): Obstacle2D<'circle'> {
    return this.#create('circle', options);
  }

  addRectangle(options: RectangleOptions): Obstacle2D<'rectangle'> {
    return this.#create('rectangle', options);
  }

  addTiles(options: TilesOptions2D): TileMap2D {
    return this.#create('tiles', options) as TileMap2D;
  }

  add(wall: Wall): Obstacle2D {
    return this.#create(checkShape(object(wall, 'wall').shape, 'shape'), wall.options);
  }

  get(id: number): Obstacle2D | undefined {
    return this.#plane.handleOf(this.#plane.core.obstacles.get(id));
  }

  remove(obstacle: Obstacle2D): boolean {
    if (!(obstacle instanceof ObstacleHandle2D)) refuse('obstacle', 'an obstacle', obstacle);
    const core = this.#plane.coreOf<Obstacle>(obstacle);
    return !!core && this.#plane.core.obstacles.remove(core);
  }

  *[Symbol.iterator](): Iterator<Obstacle2D> {
    for (const obstacle of this.#plane.core.obstacles) yield this.#plane.handleOf(obstacle);
  }

  #create<S extends Shape2D>(shape2D: S, given: unknown): Obstacle2D<S> {
    const plane = this.#plane;
    const store = storeOf(plane.core.obstacles);
    const wall = { shape: shape2D, options: SHAPE_CHECKS_2D[shape2D](given, '') } as Wall;
    const { shape, options, mesh } = build(plane, store.listed.nextId, wall);
    return plane.handleOf(store.create(shape, options, mesh()));
  }
}
