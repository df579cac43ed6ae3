// The shapes of Tiled's objects.
import { amount, coordinate, listOf, or } from '../../../fields/checks.js';
import { cos, sin } from '../../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../../math/scalar.js';
import { type Figure, type Transform, unmoved } from '../level/figures.js';
import type { Json } from '../level/files.js';
import { boxCorners, ellipsePoints } from '../outline.js';
import { ORIGIN } from '../shapes.js';
import { checkPoint, type Vector2D } from '../units.js';

export interface PlacedFigure extends Figure {
  position: Vector2D;
  /** Radians about `position`, on the screen. */
  rotation: number;
}

const SHAPED_KINDS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

export const coordinateOrZero = or(coordinate, 0);

/**
 * From a figure's own frame to the screen. Tiled projects an object and then turns it. An image or a text stays
 * upright, so only its position is projected.
 */
export function frameOf({ position, rotation }: PlacedFigure, project: Transform, isUpright = false): Transform {
  const [cosine, sine] = [cos(rotation), sin(rotation)];
  const lay = isUpright ? unmoved : project;
  const [pivot, origin] = [project(position), lay(ORIGIN)];
  return (point) => {
    const laid = lay(point);
    const [x, y] = [laid.x - origin.x, laid.y - origin.y];
    return { x: pivot.x + x * cosine - y * sine, y: pivot.y + x * sine + y * cosine };
  };
}

function capsulePoints(width: number, height: number): Vector2D[] {
  const radius = Math.min(width, height) / 2;
  return ellipsePoints({ x: 0, y: 0 }, radius, radius).flatMap(({ x, y }) => {
    const sides = (along: number): number[] => (Math.abs(along) < 1e-9 ? [-1, 1] : [Math.sign(along)]);
    const isWide = width > height;
    const ends = isWide ? sides(x) : sides(y);
    // Where the curve passes from one end to the other, it gives both points, in the order of its travel.
    if (isWide ? y > 0 : x < 0) ends.reverse();
    return ends.map((end) => ({
      x: x + width / 2 + end * (width / 2 - radius),
      y: y + height / 2 + end * (height / 2 - radius),
    }));
  });
}

export function figureOf(json: Json, field: string): PlacedFigure {
  const kind = SHAPED_KINDS.find((name) => json[name]) ?? 'rectangle';
  const [width, height] = (['width', 'height'] as const).map((side) => or(amount, 0)(json[side], `${field}.${side}`));
  const pointsOf = (): Vector2D[] => {
    if (kind === 'polygon' || kind === 'polyline') return listOf(checkPoint)(json[kind], `${field}.${kind}`);
    if (kind === 'point' || width + height === 0) return [{ x: 0, y: 0 }];
    if (kind === 'ellipse') return ellipsePoints({ x: width / 2, y: height / 2 }, width / 2, height / 2);
    return kind === 'capsule' ? capsulePoints(width, height) : boxCorners(0, 0, width, height);
  };
  return {
    kind,
    width,
    height,
    points: pointsOf(),
    position: { x: coordinateOrZero(json.x, `${field}.x`), y: coordinateOrZero(json.y, `${field}.y`) },
    rotation: coordinateOrZero(json.rotation, `${field}.rotation`) * RADIANS_PER_DEGREE,
  };
}
