import {
  Color,
  type InstancedMesh,
  LoadingManager,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  Vector3,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { harmless, InputError, quote } from '../../../src/input/internal.js';
import { CLAY, checkTriangleCount, Model } from './model.js';
import { LIMITS } from './protocol.js';

type Extensions = Record<string, { attributes?: Record<string, number> } | undefined>;

/** As much of a glTF document as is looked at here. */
interface Document {
  extensionsUsed?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: { children?: number[]; mesh?: number; skin?: number; camera?: number; extensions?: Extensions }[];
  meshes?: { primitives: Primitive[] }[];
  materials?: { pbrMetallicRoughness?: { baseColorFactor?: number[] } }[];
  accessors?: { count: number }[];
  bufferViews?: { extensions?: Record<string, { count: number; byteStride: number }> }[];
  animations?: unknown;
  cameras?: unknown;
}

interface Primitive {
  attributes: { POSITION?: number };
  indices?: number;
  mode?: number;
  targets?: unknown;
  extensions?: Extensions;
}

const TRIANGLE_LIST = 4;
const MOST_NODES = 100_000;
const MOST_DEPTH = 200;
const MOST_UNPACKED_BYTES = 4 * LIMITS.megabytes * 1e6;
/** The share of clay in every colour, since a dark one could not be seen at night. */
const PALENESS = 0.45;

/** Leaves only shapes and plain colours, so that no picture is decoded or asked for. */
function keepShapes(document: Document): void {
  document.scenes = document.scenes?.slice(document.scene ?? 0).slice(0, 1);
  document.scene = 0;
  document.animations = document.cameras = undefined;
  document.materials = document.materials?.map(({ pbrMetallicRoughness }) => ({
    pbrMetallicRoughness: { baseColorFactor: pbrMetallicRoughness?.baseColorFactor },
  }));
  for (const node of document.nodes ?? []) node.skin = node.camera = undefined;
  for (const mesh of document.meshes ?? []) {
    mesh.primitives = mesh.primitives
      .filter(({ mode = TRIANGLE_LIST, attributes }) => mode >= TRIANGLE_LIST && attributes.POSITION !== undefined)
      .map((primitive) => ({
        ...primitive,
        attributes: { POSITION: primitive.attributes.POSITION },
        targets: undefined,
      }));
  }
}

/** A few bytes can declare any amount, so the declared sizes are checked before anything is unpacked. */
function checkSize({ scenes, nodes = [], meshes = [], accessors = [], bufferViews = [] }: Document): void {
  const countOf = (accessor: number | undefined): number => Math.max(0, accessors[accessor ?? -1]?.count ?? 0);
  const visited = new Set<number>();
  let [triangles, vertices] = [0, 0];
  const visit = (index: number, depth: number): void => {
    if (visited.has(index) || !nodes[index]) throw new InputError(`node ${index} is missing, or in the scene twice`);
    if (visited.add(index).size > MOST_NODES || depth > MOST_DEPTH) {
      throw new InputError(`it is past the limit of ${MOST_NODES.toLocaleString('en')} nodes, ${MOST_DEPTH} deep`);
    }
    const { mesh = -1, children = [], extensions } = nodes[index];
    const copies = Math.max(1, ...Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).map(countOf));
    for (const { attributes, indices } of meshes[mesh]?.primitives ?? []) {
      triangles += (copies * countOf(indices ?? attributes.POSITION)) / 3;
      vertices += copies * countOf(attributes.POSITION);
    }
    // Primitives may share one long list of vertices, so these are allowed more than three to a triangle.
    checkTriangleCount(Math.max(triangles, vertices / 20));
    for (const child of children) visit(child, depth + 1);
  };
  for (const root of scenes?.[0]?.nodes ?? []) visit(root, 0);
  const packed = bufferViews.flatMap(({ extensions = {} }) => Object.values(extensions));
  if (packed.reduce((sum, { count, byteStride }) => sum + (count * byteStride || 0), 0) > MOST_UNPACKED_BYTES) {
    throw new InputError(`it unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 1e6} MB`);
  }
}

function addMesh(model: Model, { geometry, material }: Mesh, matrix: Matrix4): void {
  const { position } = geometry.attributes;
  const color = (material as MeshStandardMaterial).color.clone().lerp(new Color(CLAY), PALENESS).getHex();
  const first = model.vertexCount;
  const point = new Vector3();
  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i).applyMatrix4(matrix);
    model.addVertex(point.x, point.y, point.z, color);
  }
  const vertexAt = (corner: number): number => {
    const vertex = geometry.index?.getX(corner) ?? corner;
    if (!(vertex < position.count)) throw new InputError(`a triangle uses vertex ${vertex} of ${position.count}`);
    return first + vertex;
  };
  // A mirror would turn floors face down.
  const [second, third] = matrix.determinant() < 0 ? [2, 1] : [1, 2];
  for (let corner = 0; corner + 2 < (geometry.index ?? position).count; corner += 3) {
    model.addTriangle(vertexAt(corner), vertexAt(corner + second), vertexAt(corner + third));
  }
}

/** Takes the triangles of a `.glb`, or of a `.gltf` that holds its own data. It fetches nothing that a file names. */
export async function readGltf(bytes: ArrayBuffer): Promise<Model> {
  const manager = new LoadingManager().setURLModifier((address) => {
    if (address.startsWith('data:')) return address;
    throw new InputError(`its shapes are in another file, ${quote(address)}. Export it as one .glb`);
  });
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register(({ json }) => {
    keepShapes(json);
    checkSize(json);
    if ((json as Document).extensionsUsed?.includes('KHR_draco_mesh_compression')) {
      throw new InputError('it is compressed with Draco. Export it with meshopt compression, or with none');
    }
    return { name: 'shapes-only' };
  });
  const model = new Model();
  try {
    const { scene } = await loader.parseAsync(bytes, '');
    scene?.updateMatrixWorld();
    scene?.traverse((object) => {
      const mesh = object as InstancedMesh;
      if (!mesh.isMesh) return;
      for (let copy = 0; copy < (mesh.isInstancedMesh ? mesh.count : 1); copy++) {
        const matrix = new Matrix4();
        if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix);
        addMesh(model, mesh, matrix.premultiply(mesh.matrixWorld));
      }
    });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const detail = harmless(String((cause as Error).message)).slice(0, 120);
    throw new InputError(`it is damaged, cut short, or not glTF 2 (${detail})`, { cause });
  }
  return model;
}
