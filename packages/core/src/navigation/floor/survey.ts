// A snapshot does not hold its floors. It names each by measures that do not depend on how it is cut into polygons.

import { finite, record, vector } from '../../fields/checks.js';
import type { ValueOf } from '../../fields/field.js';
import { checksumOf } from './bake.js';
import type { Door, Doors } from './doors.js';
import { flatDistance } from './plane.js';
import type { FloorShape } from './shape.js';

export const SURVEY = record({ area: finite, centre: vector, spacing: finite, doorsAndLinks: finite });
export type Survey = ValueOf<typeof SURVEY>;

export const checksumOfNumbers = (numbers: Float64Array): number => checksumOf(new Int32Array(numbers.buffer));

export const checksumOfEnds = (spans: readonly Pick<Door, 'from' | 'to'>[]): number =>
  checksumOfNumbers(Float64Array.from(spans.flatMap(({ from, to }) => [from.x, from.y, from.z, to.x, to.y, to.z])));

/** A door that is an obstacle is saved as one. */
export const ownDoorsOf = ({ handles }: Doors): Door[] => handles.filter((door) => !door.obstacle);

function measure({ mesh, layout, doors, links }: FloorShape): Survey {
  const { x, z, first } = mesh;
  const sum = { area: 0, x: 0, y: 0, z: 0 };
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (first[polygon] < 0) continue;
    const [a, ...rest] = mesh.sidesOf(polygon);
    for (let i = 1; i < rest.length; i++) {
      const [b, c] = [rest[i - 1], rest[i]];
      const area = Math.abs((x[b] - x[a]) * (z[c] - z[a]) - (x[c] - x[a]) * (z[b] - z[a])) / 2;
      const middle = mesh.footing(polygon, (x[a] + x[b] + x[c]) / 3, (z[a] + z[b] + z[c]) / 3);
      sum.area += area;
      for (const axis of ['x', 'y', 'z'] as const) sum[axis] += area * middle[axis];
    }
  }
  // Rounded, since the last bits depend on the order of the polygons.
  const rounded = (value: number): number => Math.round(1e5 * value) / 1e5 + 0;
  const mean = (total: number): number => rounded(total / (sum.area || 1));
  return {
    area: rounded(sum.area),
    centre: { x: mean(sum.x), y: mean(sum.y), z: mean(sum.z) },
    spacing: layout.spacing,
    doorsAndLinks: checksumOfEnds([...ownDoorsOf(doors), ...links]),
  };
}

const known = new WeakMap<FloorShape, { version: number; survey: Survey }>();

export function surveyOf(shape: FloorShape): Survey {
  shape.refresh?.();
  const { version } = shape.mesh;
  const last = known.get(shape);
  const survey = last?.version === version ? last.survey : measure(shape);
  known.set(shape, { version, survey });
  return survey;
}

export const areAlike = (a: Survey, b: Survey): boolean =>
  a.spacing === b.spacing &&
  a.doorsAndLinks === b.doorsAndLinks &&
  Math.abs(a.area - b.area) <= 1e-3 + 1e-6 * a.area &&
  flatDistance(a.centre, b.centre) <= 1e-3 &&
  Math.abs(a.centre.y - b.centre.y) <= 0.25;
