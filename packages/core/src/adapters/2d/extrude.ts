// Each 2D shape is stood up as one of the core's, from the floor to well above the plane.
import type { Shape, Shapes } from '../../geometry/obstacle-options.js';
import type { StoredObstacle } from '../../geometry/stored-obstacle.js';
import type { Triangles } from '../../geometry/triangles.js';
import { atan2, cos, sin } from '../../math/portable.js';
import type { Wall } from './shapes.js';
import { PLANE_HEIGHT, type Units, type Vector2D } from './units.js';

const WALL_HEIGHT = 3;

export interface Extrusion {
  shape: Shape;
  options: object;
  /** Of a mesh. They are made only when asked for, since a wall that merely moves keeps its own. */
  corners?(): number[];
}

/** With two sides, each stretch that a ray crosses is a wall of its own. With one, a way in and out is one wall. */
function fence({ perMetre }: Units, points: readonly Vector2D[], sides: 1 | 2): number[] {
  const corners: number[] = [];
  const addFace = (from: Vector2D, to: Vector2D): void => {
    const [ax, az, bx, bz] = [from.x, from.y, to.x, to.y].map((given) => given / perMetre);
    corners.push(ax, 0, az, bx, 0, bz, bx, WALL_HEIGHT, bz, ax, 0, az, bx, WALL_HEIGHT, bz, ax, WALL_HEIGHT, az);
  };
  for (let i = 1; i < points.length; i++) {
    addFace(points[i - 1], points[i]);
    if (sides === 2) addFace(points[i], points[i - 1]);
  }
  return corners;
}

/** A polygon's points, closed, and in the order that puts the front of each face outside. */
function facingOut(points: readonly Vector2D[]): Vector2D[] {
  const ring = [...points, points[0]];
  const area = points.reduce((sum, { x, y }, i) => sum + (x - ring[i + 1].x) * (y + ring[i + 1].y), 0);
  return area > 0 ? ring.reverse() : ring;
}

/** Turning from +x toward the core's +z is a negative turn about its +y. */
const turn = (radians = 0): object => ({ x: 0, y: -sin(radians / 2), z: 0, w: cos(radians / 2) });

/** Takes checked options, and gives those of the core's shape, less the material. */
export function extrude(units: Units, { shape, options }: Wall): Extrusion {
  const { level, point } = units;
  const length = (given?: number | null): number | null | undefined => given && given / units.perMetre;
  switch (shape) {
    case 'segment':
      return {
        shape: 'mesh',
        options: { countWalls: false },
        corners: () => fence(units, [options.from, options.to], 1),
      };
    case 'polyline':
    case 'polygon': {
      const { points, position, rotation } = options;
      return {
        shape: 'mesh',
        options: { position: level(position, 'position'), rotation: turn(rotation) },
        corners: () => (shape === 'polygon' ? fence(units, facingOut(points), 1) : fence(units, points, 2)),
      };
    }
    case 'circle': {
      const start = level(options.center, 'center');
      const end = { ...start, y: 2 * PLANE_HEIGHT };
      return {
        shape: 'capsule',
        options: { start, end, radius: length(options.radius), depth: length(options.depth) },
      };
    }
    case 'rectangle': {
      const center = { ...point(options.center, 'center'), y: WALL_HEIGHT / 2 };
      const size = { ...level(options.size, 'size'), y: WALL_HEIGHT };
      return {
        shape: 'box',
        options: { center, size, rotation: turn(options.rotation), depth: length(options.depth) },
      };
    }
    case 'tiles': {
      const { columns, rows, isSolid, tileSize } = options;
      const position = level(options.position, 'position');
      return { shape, options: { columns, rows, isSolid, position, tileSize: length(tileSize), height: WALL_HEIGHT } };
    }
  }
}

/** The shape and the points that `fence` was given. */
function unfence(units: Units, corners: number[]): ['segment' | 'polyline' | 'polygon', Vector2D[]] {
  const at = (i: number): Vector2D => units.flatten({ x: corners[i], y: 0, z: corners[i + 2] });
  const isSame = (a: Vector2D, b: Vector2D): boolean => a.x === b.x && a.y === b.y;
  const faces = Array.from({ length: corners.length / 18 }, (_, face) => [at(18 * face), at(18 * face + 3)]);
  if (faces.length === 1) return ['segment', faces[0]];
  const hasTwoSides = faces.every(([from], i) => !!faces[i ^ 1] && isSame(from, faces[i ^ 1][1]));
  const fronts = hasTwoSides ? faces.filter((_, i) => i % 2 === 0) : faces;
  const [starts, end] = [fronts.map(([from]) => from), fronts[fronts.length - 1][1]];
  return !hasTwoSides && isSame(starts[0], end) ? ['polygon', starts] : ['polyline', [...starts, end]];
}

/** The shape that was stood up, less the material. A recording holds only the core's obstacles. */
export function footprintOf(units: Units, obstacle: StoredObstacle): Wall {
  const given = obstacle.options as Required<Shapes['box'] & Shapes['capsule'] & Shapes['tiles']>;
  const rotation = given.rotation ? 2 * atan2(-given.rotation.y, given.rotation.w) + 0 : 0;
  const depth = given.depth && units.fromMetres(given.depth);
  const { flatten } = units;
  switch (obstacle.shape) {
    case 'box':
      return {
        shape: 'rectangle',
        options: { center: flatten(given.center), size: flatten(given.size), rotation, depth },
      };
    case 'tiles': {
      const { columns, rows, isSolid, tileSize, position } = given;
      return {
        shape: 'tiles',
        options: { columns, rows, isSolid, tileSize: units.fromMetres(tileSize), position: flatten(position) },
      };
    }
    case 'mesh': {
      const [shape, points] = unfence(units, (obstacle.contents as Triangles).corners());
      if (shape === 'segment') return { shape, options: { from: points[0], to: points[1] } };
      return { shape, options: { points, position: flatten(given.position), rotation } };
    }
    default:
      return {
        shape: 'circle',
        options: { center: flatten(given.start), radius: units.fromMetres(given.radius), depth },
      };
  }
}
