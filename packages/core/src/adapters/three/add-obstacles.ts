import { type BufferGeometry, type InstancedMesh, Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import type { Material } from '../../geometry/obstacle-options.js';
import type { Obstacle, Obstacles } from '../../geometry/obstacles.js';
import { ArgumentError, callback, object, optional, refuse } from '../../validate/checks.js';

export interface SceneObstacleOptions extends Material {
  /** Decides for each mesh: `false` leaves it out, and an object overrides the options above. */
  each?: (mesh: Mesh) => Material | boolean | undefined;
}

/** The obstacles made from an object and its descendants. */
export interface SceneObstacles {
  /** One for each mesh or instance. The `data` of each is its mesh, unless you gave another. */
  readonly obstacles: Obstacle<'mesh'>[];
  /** Catches up with objects that have moved, come or gone, and geometry marked `needsUpdate`. */
  update(): void;
  remove(): void;
}

interface Copy {
  obstacle: Obstacle<'mesh'>;
  matrix: Matrix4;
}

interface Tracked {
  geometryKey: string;
  /** By instance. An instance scaled to nothing has none. */
  copies: (Copy | undefined)[];
}

export function assertObject3D(value: unknown, field: string): void {
  if (!object(value, field).isObject3D) refuse(field, 'a three.js Object3D', value);
}

/** Changes whenever the triangles do. */
function keyOf({ id, index, attributes: { position }, drawRange }: BufferGeometry): string {
  const version = 'data' in position ? position.data.version : position.version;
  return [
    id,
    'id' in position && position.id,
    version,
    position.count,
    index?.version,
    index?.count,
    drawRange.start,
    drawRange.count,
  ].join();
}

/** Read through accessors, which see to interleaved and quantised attributes. */
function trianglesOf({ index, attributes: { position }, drawRange }: BufferGeometry, matrix = new Matrix4()) {
  const positions = new Float64Array(3 * position.count);
  const vertex = new Vector3();
  for (let i = 0; i < position.count; i++)
    vertex
      .fromBufferAttribute(position, i)
      .applyMatrix4(matrix)
      .toArray(positions, 3 * i);
  const count = Math.max(0, Math.min(drawRange.count, (index ?? position).count - drawRange.start));
  const indices = Uint32Array.from({ length: count - (count % 3) }, (_, i) =>
    index ? index.getX(drawRange.start + i) : drawRange.start + i,
  );
  return { positions, indices };
}

/** Such a matrix has no inverse to take rays into the mesh's space, so the vertices are moved instead. */
const isFlattening = (matrix: Matrix4): boolean =>
  Math.abs(matrix.determinant()) <= 1e-9 * matrix.getMaxScaleOnAxis() ** 2;

function placementsOf(mesh: Mesh | InstancedMesh): Matrix4[] {
  if (!('isInstancedMesh' in mesh)) return [mesh.matrixWorld.clone()];
  return Array.from({ length: mesh.count }, (_, i) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld),
  );
}

/** Makes obstacles of every mesh in `root`, shown or not. `target` is a world, or a lone set of obstacles. */
export function addObstacles(
  target: { obstacles: Obstacles } | Obstacles,
  root: Object3D,
  { each, ...shared }: SceneObstacleOptions = {},
): SceneObstacles {
  const set =
    'obstacles' in object(target, 'world') ? (target as { obstacles: Obstacles }).obstacles : (target as Obstacles);
  assertObject3D(root, 'root');
  optional(callback())(each, 'each');
  let tracked = new Map<Mesh, Tracked>();
  /** An obstacle for each geometry in use, so that its triangles are indexed once. */
  let originals = new Map<string, Obstacle<'mesh'>>();

  function drop(copies: (Copy | undefined)[]): void {
    for (const copy of copies) if (copy) set.remove(copy.obstacle);
  }

  function create(geometry: BufferGeometry, key: string, matrix: Matrix4, material: Material): Obstacle<'mesh'> {
    if (isFlattening(matrix)) return set.addMesh({ ...trianglesOf(geometry, matrix), ...material });
    const options = { ...material, matrix: matrix.elements };
    const original = originals.get(key);
    const obstacle = original
      ? set.addInstance(original, options)
      : set.addMesh({ ...trianglesOf(geometry), ...options });
    originals.set(key, obstacle);
    return obstacle;
  }

  function sync(mesh: Mesh, material: Material, { geometryKey, copies }: Tracked): void {
    const placements = placementsOf(mesh);
    drop(copies.splice(placements.length));
    placements.forEach((matrix, i) => {
      const copy = copies[i];
      if (copy?.obstacle.removed || copy?.matrix.equals(matrix)) return;
      if (copy && !isFlattening(copy.matrix) && !isFlattening(matrix)) {
        copy.obstacle.update({ matrix: matrix.elements });
        copy.matrix = matrix;
        return;
      }
      drop([copy]);
      const options = { data: mesh, ...shared, ...material };
      const isHidden = matrix.getMaxScaleOnAxis() === 0;
      copies[i] = isHidden ? undefined : { obstacle: create(mesh.geometry, geometryKey, matrix, options), matrix };
    });
  }

  function update(): void {
    root.updateWorldMatrix(true, true);
    const present = new Set<Mesh>();
    const visit = (node: Object3D): void => {
      if ('isSensesHelper' in node) return;
      node.children.forEach(visit);
      const mesh = node as Mesh;
      const verdict = mesh.isMesh && mesh.geometry.attributes.position ? (each?.(mesh) ?? true) : false;
      if (verdict === false) return;
      if ('isBatchedMesh' in mesh) throw new ArgumentError('root', 'holds a BatchedMesh; leave it out with `each`');
      const geometryKey = keyOf(mesh.geometry);
      let entry = tracked.get(mesh);
      if (entry?.geometryKey !== geometryKey) {
        drop(entry?.copies ?? []);
        entry = { geometryKey, copies: [] };
        tracked.set(mesh, entry);
      }
      present.add(mesh);
      sync(mesh, verdict === true ? {} : verdict, entry);
    };
    visit(root);
    for (const [mesh, { copies }] of tracked) if (!present.has(mesh)) drop(copies);
    tracked = new Map([...tracked].filter(([mesh]) => present.has(mesh)));
    const keys = new Set(Array.from(tracked.values(), ({ geometryKey }) => geometryKey));
    originals = new Map([...originals].filter(([key]) => keys.has(key)));
  }

  function remove(): void {
    for (const { copies } of tracked.values()) drop(copies);
    tracked.clear();
    originals.clear();
  }

  try {
    update();
  } catch (error) {
    remove();
    throw error;
  }
  return {
    get obstacles() {
      return [...tracked.values()].flatMap(({ copies }) => copies.flatMap((copy) => (copy ? [copy.obstacle] : [])));
    },
    update,
    remove,
  };
}
