// A squad on a tiled navmesh from recast-navigation, for a game that has one already.
import { Floor } from '@packhunt/core/tactics';
import { getNavMeshPositionsAndIndices, init } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { hunt, level } from './warehouse.mjs';

await init();
const settings = { cs: 0.2, ch: 0.1, walkableRadius: 2, walkableClimb: 4, walkableHeight: 18, tileSize: 48 };
const { navMesh } = generateTiledNavMesh(level.positions, level.indices, settings);

const [positions, indices] = getNavMeshPositionsAndIndices(navMesh);
const floor = Floor.fromMesh({ positions, indices, radius: 0.4 });

console.log(hunt(floor) ? 'Found again.' : 'It got away.'); // → Found again.
