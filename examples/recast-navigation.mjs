// A squad on a tiled navmesh from recast-navigation, which also finds the paths that the guards walk.
import { Floor } from '@packhunt/core/tactics';
import { getNavMeshPositionsAndIndices, init, NavMeshQuery } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { hunt, level } from './warehouse.mjs';

await init();
const settings = { cs: 0.2, ch: 0.1, walkableRadius: 2, walkableClimb: 4, walkableHeight: 18, tileSize: 48 };
const { navMesh } = generateTiledNavMesh(level.positions, level.indices, settings);

const [positions, indices] = getNavMeshPositionsAndIndices(navMesh);
const floor = Floor.fromMesh({ positions, indices });

const query = new NavMeshQuery(navMesh);
const finder = hunt(floor, (from, to) => query.computePath(from, to).path.slice(1));
console.log(finder ? 'Found again.' : 'It got away.'); // → Found again.
