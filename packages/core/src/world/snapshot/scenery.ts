// The obstacles of a snapshot.

import { anything, eachOf, listOf, object, oneOf, optional, record, refuse, text, whole } from '../../fields/checks.js';
import type { ValueOf, ValuesOf } from '../../fields/field.js';
import { saveValue } from '../../fields/saving.js';
import { id } from '../../fields/units.js';
import { checkMesh, type Shape } from '../../geometry/obstacle-options.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { Triangles } from '../../geometry/triangles.js';
import { FIRST_TILE_BYTE } from '../../kernel/layout/obstacles.js';
import type { AgentBase } from '../../state/member.js';
import type { WorldState } from '../state.js';

const SAVED_OBSTACLE = record({
  id,
  shape: oneOf<Shape>('box', 'sphere', 'capsule', 'mesh', 'tiles'),
  options: object,
  owner: optional(whole),
  /** An index into `meshes`. */
  mesh: optional(whole),
  /** A 1 for each solid tile and a 0 for each other, row by row. */
  tiles: optional(text),
});

type SavedObstacle = ValueOf<typeof SAVED_OBSTACLE>;

export const SCENERY = { meshes: listOf(record({ positions: anything })), obstacles: listOf(SAVED_OBSTACLE) };

/** Agents' gear is always saved. A mesh is saved once, however many instances it has. */
export function saveScenery({ store }: WorldState, withScenery: boolean): object {
  const meshes = new Map<Triangles, number>();
  const kept = [...store.listed].filter(({ material }) => withScenery || material.owner);
  const obstacles = kept.map(({ id, shape, material, contents }) => {
    if (contents instanceof Triangles && !meshes.has(contents)) meshes.set(contents, meshes.size);
    return saveValue(SAVED_OBSTACLE, {
      id,
      shape,
      options: { ...material, owner: undefined, data: undefined },
      owner: (material.owner as AgentBase | undefined)?.id,
      mesh: contents instanceof Triangles ? meshes.get(contents) : undefined,
      tiles: contents instanceof TileGrid ? contents.bytes.subarray(FIRST_TILE_BYTE).join('') : undefined,
    });
  });
  return { meshes: Array.from(meshes.keys(), (mesh) => ({ positions: mesh.corners() })), obstacles };
}

function tileReader({ options, tiles = '' }: SavedObstacle): (column: number, row: number) => boolean {
  const columns = whole(options.columns, 'columns');
  const count = columns * whole(options.rows, 'rows');
  if (tiles.length !== count || /[^01]/.test(tiles)) refuse('tiles', `${count} zeros and ones`, tiles);
  return (column, row) => tiles[row * columns + column] === '1';
}

export function loadScenery(state: WorldState, saved: ValuesOf<typeof SCENERY>): void {
  const { store } = state;
  const meshes = eachOf(
    saved.meshes,
    'snapshot.meshes',
    (mesh) => new Triangles(...checkMesh(mesh.positions, undefined)),
  );
  eachOf(saved.obstacles, 'snapshot.obstacles', (obstacle) => {
    const { id, shape, owner, mesh } = obstacle;
    store.listed.assertNext(id);
    const triangles =
      shape === 'mesh' ? (meshes[mesh ?? -1] ?? refuse('mesh', 'the index of a mesh', mesh)) : undefined;
    const options = {
      ...obstacle.options,
      ...(shape === 'tiles' && { isSolid: tileReader(obstacle) }),
      owner: owner === undefined ? undefined : state.savedMember(owner, 'owner').agent,
    };
    store.create(shape, options, triangles, id);
  });
}
