// The obstacles of a snapshot.

import { anything, eachOf, listOf, object, oneOf, optional, record, refuse, text, whole } from '../../fields/checks.js';
import { checkMesh, type Shape } from '../../geometry/obstacle-options.js';
import { TileGrid } from '../../geometry/tile-grid.js';
import { Triangles } from '../../geometry/triangles.js';
import { FIRST_TILE_BYTE } from '../../kernel/layout/obstacles.js';
import type { State } from '../../state/state.js';
import type { Agent } from '../agent.js';
import { savedId } from './checks.js';

interface SavedObstacle {
  id: number;
  shape: Shape;
  options: Record<string, unknown>;
  owner: number | undefined;
  /** An index into `meshes`. */
  mesh: number | undefined;
  /** A 1 for each solid tile and a 0 for each other, row by row. */
  tiles: string | undefined;
}

export interface SavedScenery {
  nextObstacleId: number;
  meshes: { positions: unknown }[];
  obstacles: SavedObstacle[];
}

const checkObstacle = record<SavedObstacle>({
  id: savedId,
  shape: oneOf('box', 'sphere', 'capsule', 'mesh', 'tiles'),
  options: object,
  owner: optional(whole),
  mesh: optional(whole),
  tiles: optional(text),
});

export const SCENERY_CHECKS = {
  nextObstacleId: savedId,
  meshes: listOf(record({ positions: anything })),
  obstacles: listOf(checkObstacle),
};

/** Agents' gear is always saved. `meshes` is filled with those that the obstacles name by index. */
export function saveObstacles({ store }: State, withScenery: boolean, meshes: Map<Triangles, number>): SavedObstacle[] {
  const kept = [...store.listed].filter(({ material }) => withScenery || material.owner);
  return kept.map(({ id, shape, material, contents }) => {
    if (contents instanceof Triangles && !meshes.has(contents)) meshes.set(contents, meshes.size);
    return {
      id,
      shape,
      options: { ...material, owner: undefined, data: undefined },
      owner: (material.owner as Agent | undefined)?.id,
      mesh: contents instanceof Triangles ? meshes.get(contents) : undefined,
      tiles: contents instanceof TileGrid ? contents.bytes.subarray(FIRST_TILE_BYTE).join('') : undefined,
    };
  });
}

function tileReader({ options, tiles = '' }: SavedObstacle): (column: number, row: number) => boolean {
  const columns = whole(options.columns, 'columns');
  const count = columns * whole(options.rows, 'rows');
  if (tiles.length !== count || /[^01]/.test(tiles)) refuse('tiles', `${count} zeros and ones`, tiles);
  return (column, row) => tiles[row * columns + column] === '1';
}

export function loadObstacles(state: State, saved: SavedScenery): void {
  const { store } = state;
  const meshes = eachOf(
    saved.meshes,
    'snapshot.meshes',
    (mesh) => new Triangles(...checkMesh(mesh.positions, undefined)),
  );
  eachOf(saved.obstacles, 'snapshot.obstacles', (obstacle) => {
    const { id, shape, owner, mesh } = obstacle;
    if (id < store.listed.nextId) refuse('id', 'higher than the one before', id);
    const triangles =
      shape === 'mesh' ? (meshes[mesh ?? -1] ?? refuse('mesh', 'the index of a mesh', mesh)) : undefined;
    const options = {
      ...obstacle.options,
      ...(shape === 'tiles' && { isSolid: tileReader(obstacle) }),
      owner: owner === undefined ? undefined : state.savedMember(owner, 'owner').agent,
    };
    store.create(shape, options, triangles, id);
  });
  store.listed.nextId = Math.max(store.listed.nextId, saved.nextObstacleId);
}
