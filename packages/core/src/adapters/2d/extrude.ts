// Each 2D shape is stood up as one of the core's, from the floor to well above the plane.
import type { Shape } from '../../geometry/obstacle-options.js';
import { cos, sin } from '../../math/portable.js';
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
