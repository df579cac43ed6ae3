import type { Vector } from 'packhunt';
import { Box3, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { InputError } from '../../../src/input/internal.js';
import type { Triangles } from '../level.js';
import type { Model } from './model.js';
import { describeSize, type ImportSettings, LIMITS, type UpAxis } from './protocol.js';

const AXES: Record<UpAxis, Vector3> = {
  x: new Vector3(1, 0, 0),
  y: new Vector3(0, 1, 0),
  z: new Vector3(0, 0, 1),
  '-x': new Vector3(-1, 0, 0),
  '-y': new Vector3(0, -1, 0),
  '-z': new Vector3(0, 0, -1),
};

function areaOf({ positions, indices }: Triangles): number {
  const triangle = new Triangle();
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) {
    triangle.a.fromArray(positions, 3 * indices[i]);
    triangle.b.fromArray(positions, 3 * indices[i + 1]);
    triangle.c.fromArray(positions, 3 * indices[i + 2]);
    area += triangle.getArea();
  }
  return area;
}

/** Scales a model and stands it up, with its least corner at the origin. Vertices of no triangle are dropped. */
export function fit(model: Model, { scale, up }: ImportSettings): { scenery: Triangles; size: Vector; offset: Vector } {
  if (model.indices.length === 0) throw new InputError('it has no triangles');
  const turn = new Quaternion().setFromUnitVectors(AXES[up], AXES.y);
  const matrix = new Matrix4().compose(new Vector3(), turn, new Vector3().setScalar(scale));
  const point = new Vector3();
  const pointAt = (vertex: number): Vector3 => point.fromArray(model.positions, 3 * vertex).applyMatrix4(matrix);

  const kept: number[] = [];
  const newIndex = new Int32Array(model.vertexCount).fill(-1);
  const bounds = new Box3();
  for (const vertex of model.indices) {
    if (newIndex[vertex] >= 0) continue;
    newIndex[vertex] = kept.push(vertex) - 1;
    if (!Number.isFinite(pointAt(vertex).manhattanLength())) throw new InputError(`vertex ${vertex} is not a number`);
    bounds.expandByPoint(point);
  }
  const size = bounds.getSize(new Vector3());
  if (Math.max(...size) > LIMITS.metres) {
    throw new InputError(
      `at this scale it is ${describeSize(size)}, past the limit of ${LIMITS.metres} m. Lower the scale: for centimetres it is 0.01`,
    );
  }

  const scenery = {
    positions: new Float32Array(3 * kept.length),
    colors: new Uint8Array(3 * kept.length),
    indices: Uint32Array.from(model.indices, (vertex) => newIndex[vertex]),
  };
  for (const [i, vertex] of kept.entries()) {
    const color = model.colors[vertex];
    pointAt(vertex)
      .sub(bounds.min)
      .toArray(scenery.positions, 3 * i);
    scenery.colors.set([color >> 16, (color >> 8) & 255, color & 255], 3 * i);
  }
  if (areaOf(scenery) > LIMITS.squareMetres) {
    throw new InputError(
      `at this scale its faces add up to more than the limit of ${LIMITS.squareMetres.toLocaleString('en')} m²`,
    );
  }
  return { scenery, size: { ...size }, offset: { ...new Vector3().sub(bounds.min) } };
}
