import { cross, dot, type Vector } from '../../math/vector.js';

/** Sixteen numbers with the translation at 12, 13 and 14: the layout of both three.js and Babylon. */
export type Matrix = ArrayLike<number>;

export function transformDirection(m: Matrix, { x, y, z }: Vector, result: Vector): Vector {
  result.x = m[0] * x + m[4] * y + m[8] * z;
  result.y = m[1] * x + m[5] * y + m[9] * z;
  result.z = m[2] * x + m[6] * y + m[10] * z;
  return result;
}

export function transformPoint(m: Matrix, point: Vector, result: Vector): Vector {
  transformDirection(m, point, result);
  result.x += m[12];
  result.y += m[13];
  result.z += m[14];
  return result;
}

/** The direction that a matrix turns into `direction`. It is not finite if the matrix is flat. */
export function untransformDirection(m: Matrix, direction: Vector): Vector {
  const [x, y, z] = [0, 4, 8].map((at) => ({ x: m[at], y: m[at + 1], z: m[at + 2] }));
  const volume = dot(x, cross(y, z));
  const along = (a: Vector, b: Vector): number => dot(direction, cross(a, b)) / volume;
  return { x: along(y, z), y: along(z, x), z: along(x, y) };
}

/** The world matrix of each of the first `count` instances, whose own matrices lie end to end in `instances`. */
export function instanceMatrices(parent: Matrix, instances: ArrayLike<number>, count: number): Matrix[] {
  return Array.from({ length: Math.min(count, instances.length / 16) }, (_, instance) => {
    const product = new Array<number>(16).fill(0);
    for (let column = 0; column < 16; column += 4) {
      for (let row = 0; row < 4; row++) {
        for (let k = 0; k < 4; k++)
          product[column + row] += parent[4 * k + row] * instances[16 * instance + column + k];
      }
    }
    return product;
  });
}

/** How many directions a matrix leaves a mesh: `none` if it is scaled to a point, `some` if it is pressed flat. */
export function dimensionsKept(m: Matrix): 'all' | 'some' | 'none' {
  const [x, y, z] = [0, 4, 8].map((at) => ({ x: m[at], y: m[at + 1], z: m[at + 2] }));
  const largestSquared = Math.max(dot(x, x), dot(y, y), dot(z, z));
  if (largestSquared === 0) return 'none';
  return Math.abs(dot(x, cross(y, z))) <= 1e-9 * largestSquared ? 'some' : 'all';
}
