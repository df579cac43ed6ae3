import { flag, object, oneOf, whole } from '../../fields/checks.js';
import { id } from '../../fields/units.js';
import { checkMesh, MATERIAL, type ObstacleOptions, SHAPE_CHECKS } from '../../geometry/obstacle-options.js';
import { type Obstacle, type Obstacles, storeOf, type TileMap } from '../../geometry/obstacles.js';
import type { StoredObstacle } from '../../geometry/stored-obstacle.js';
import { Triangles } from '../../geometry/triangles.js';
import { OBSTACLE } from '../../senses/sight/line-of-sight.js';
import { extrude, footprintOf } from './extrude.js';
import { CORE, coreOf, Face, faceOf, UNITS } from './face/face.js';
import { byHand, defineFace, fixed, iterating, method, only3D } from './face/members.js';
import { Label } from './label.js';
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
import type { Units } from './units.js';

/** A world's obstacles. It iterates over them in the order in which they were added. */
export interface Obstacles2D extends Iterable<Obstacle2D> {
  /** How many obstacles there are. */
  readonly size: number;
  /** A wall of no thickness. */
  addSegment(options: SegmentOptions): Obstacle2D<'segment'>;
  /** A run of segments, left open. */
  addPolyline(options: PolygonOptions): Obstacle2D<'polyline'>;
  /** A closed outline, which may be concave. It blocks at its edges, so two agents inside it see each other. */
  addPolygon(options: PolygonOptions): Obstacle2D<'polygon'>;
  /** A solid circle. */
  addCircle(options: CircleOptions): Obstacle2D<'circle'>;
  /** A solid rectangle, at any angle. */
  addRectangle(options: RectangleOptions): Obstacle2D<'rectangle'>;
  /** One obstacle for a whole tile map. Each run of solid tiles that a ray crosses counts as one wall. */
  addTiles(options: TilesOptions2D): TileMap2D;
  /** Any shape, such as one of the `walls` of a Tiled map. */
  add(wall: Wall): Obstacle2D;
  /** The obstacle with this id, if there is one. */
  get(id: number): Obstacle2D | undefined;
  /** Takes an obstacle away. Returns whether it was here. */
  remove(obstacle: Obstacle2D): boolean;
}

export const checkShape = oneOf(...(Object.keys(SHAPE_CHECKS_2D) as Shape2D[]));

const materialOf = (options: ObstacleOptions): ObstacleOptions =>
  Object.fromEntries(Object.keys(MATERIAL).map((key) => [key, options[key as keyof ObstacleOptions]]));

/** What the core is given for a wall whose options are checked. */
function build(
  units: Units,
  id: number,
  wall: Wall,
): { shape: Obstacle['shape']; options: object; mesh(): Triangles | undefined } {
  const { shape, options, corners } = extrude(units, wall);
  const data = new Label(wall.shape, wall.options, id);
  return {
    shape,
    options: { ...options, ...materialOf(wall.options), owner: coreOf(wall.options.owner), data },
    mesh: () => corners && new Triangles(...checkMesh(corners(), undefined)),
  };
}

function labelOf(face: ObstacleFace): Label {
  const core = face[CORE] as Obstacle as StoredObstacle;
  if (core.data instanceof Label) return core.data;
  const { shape, options } = footprintOf(face[UNITS], core);
  const { owner, ...material } = materialOf(core.material);
  const given = { ...options, ...material, owner: owner && faceOf('agent', owner, face[UNITS]) };
  return new Label(shape, given, core.id);
}

class ObstacleFace extends Face<Obstacle & Pick<TileMap, 'isSolid' | 'setSolid'>> {
  get shape(): Shape2D {
    return labelOf(this).shape as Shape2D;
  }

  get options(): Shapes2D[Shape2D] {
    const core = this[CORE] as Obstacle as StoredObstacle;
    const { owner, data, isSolid: _, ...geometry } = labelOf(this).options as TilesOptions2D;
    const copy = Object.entries(geometry).map(([key, value]) => [key, value && JSON.parse(JSON.stringify(value))]);
    // A floor opens and shuts the core's obstacle.
    const options = { ...Object.fromEntries(copy), door: core.material.door, owner, data };
    if (core.shape !== 'tiles') return options;
    // The core's `isSolid` reads the tiles as they are now.
    const { isSolid, tileSize = 1 } = core.options as TileMap['options'];
    return { ...options, tileSize: options.tileSize ?? this[UNITS].fromMetres(tileSize), isSolid };
  }

  get data(): unknown {
    return labelOf(this).options.data;
  }

  update(changes: Partial<Shapes2D[Shape2D]>): void {
    const core = this[CORE] as Obstacle as StoredObstacle;
    if (core.removed) throw new Error(`Obstacle ${core.id} was removed`);
    const given = object(changes, 'changes');
    const before = this.shape === 'tiles' ? this.options : { ...labelOf(this).options, door: core.material.door };
    const wall = { shape: this.shape, options: SHAPE_CHECKS_2D[this.shape](given, '', before as never) } as Wall;
    const { shape, options, mesh } = build(this[UNITS], core.id, wall);
    const isReshaped = given.points || given.from || given.to;
    // A loaded wall keeps the way of counting that it was saved with.
    const kept = shape === 'mesh' ? { countWalls: core.material.countWalls } : {};
    core.assign(SHAPE_CHECKS[shape]({ ...options, ...kept }, ''), isReshaped ? mesh() : core.contents);
  }

  toJSON(): object {
    return { id: this[CORE].id, shape: this.shape, data: this.data };
  }
}

defineFace(ObstacleFace, 'obstacle', {
  id: fixed(id),
  shape: byHand,
  options: byHand,
  data: byHand,
  removed: flag,
  update: byHand,
  isSolid: method(),
  setSolid: method(),
});

class ObstaclesFace extends Face<Obstacles> {
  add(wall: Wall): Obstacle2D {
    const store = storeOf(this[CORE]);
    const shape2D = checkShape(object(wall, 'wall').shape, 'shape');
    const checked = { shape: shape2D, options: SHAPE_CHECKS_2D[shape2D](wall.options, '') } as Wall;
    const { shape, options, mesh } = build(this[UNITS], store.listed.nextId, checked);
    return faceOf('obstacle', store.create(shape, options, mesh()), this[UNITS]);
  }
}

// `addSegment`, `addCircle` and the rest.
for (const shape of Object.keys(SHAPE_CHECKS_2D)) {
  Object.defineProperty(ObstaclesFace.prototype, `add${shape[0].toUpperCase()}${shape.slice(1)}`, {
    writable: true,
    configurable: true,
    value(this: ObstaclesFace, options: unknown) {
      return this.add({ shape, options } as Wall);
    },
  });
}

export const OBSTACLES = defineFace(ObstaclesFace, 'obstacles', {
  size: whole,
  addBox: only3D,
  addSphere: only3D,
  addCapsule: only3D,
  addMesh: only3D,
  addInstance: only3D,
  addTiles: byHand,
  get: method({ id }, OBSTACLE),
  remove: method({ obstacle: OBSTACLE }),
  [Symbol.iterator]: iterating(OBSTACLE),
});
