import { add, type Vector } from '@packhunt/core/math';
import { ArgumentError, World } from 'packhunt';
import { Floor } from 'packhunt/tactics';
import { decodeText, InputError } from '../../../src/input/internal.js';
import { BODY, type Furnishing, type Level, leafOf } from '../level.js';
import { fit } from './fit.js';
import { formatOf } from './formats.js';
import { furnish } from './furnish.js';
import { findIslands, type IslandMesh, LEAST_AREA } from './islands.js';
import type { Model } from './model.js';
import { buildMuseum } from './museum.js';
import { type BuildRequest, DEFAULT_SETTINGS, describeSize, STAGES } from './protocol.js';
import { readBytes } from './read-bytes.js';
import type { MapFacts } from './read-map.js';
import { readObj } from './read-obj.js';
import { settle } from './settle.js';

/** Places lie farther apart than half a metre where there would be more than this. */
const MOST_PLACES = 60_000;
const MOST_ISLANDS = 12;
/** A map is played on its ground, which is lower than this, and never on top of its walls, m. */
const MAP_GROUND = 0.5;

interface Source {
  model: Model;
  furnishing?: Furnishing;
  /** A map's model is already in metres. */
  map?: MapFacts;
}

async function readSource({ file, companions = [], settings }: BuildRequest): Promise<Source> {
  if (!file) return buildMuseum();
  switch (formatOf(file)) {
    case 'obj':
      return { model: readObj(decodeText(await readBytes(file))) };
    case 'gltf':
      return { model: await (await import('./read-gltf.js')).readGltf(await readBytes(file)) };
    case 'map':
      return (await import('./read-map.js')).readMap(file, companions, settings);
    case 'companion':
      throw new InputError('it is a part of a Tiled map or an LDtk project. Drop that with it');
    default:
      throw new InputError('a level is a .glb, an .obj, a Tiled map saved as .tmx or .tmj, or an .ldtk project');
  }
}

/** It gives nothing for a level with no ground. */
function layFloor(world: World, size: Level['size'], stepHeight: number): Floor | undefined {
  const spacing = Math.max(0.5, Math.sqrt((size.x * size.z) / MOST_PLACES));
  try {
    return Floor.fromObstacles(world, { ...BODY, stepHeight, spacing });
  } catch (error) {
    if (error instanceof ArgumentError && error.field === 'world') return undefined;
    throw error;
  }
}

const cornerOf = ({ triangles: [x, y, z] }: IslandMesh): Vector => ({ x, y, z });

/** The part that a map's own start is in comes first. */
function startFirst(islands: IslandMesh[], floor: Floor, start: Vector): IslandMesh[] {
  const home = islands.find((island) => floor.path(cornerOf(island), { ...start, y: island.lowest }));
  return home ? [home, ...islands.filter((island) => island !== home)] : islands;
}

/** From a file to a game. It reports its progress from 0 to 1, and throws an `InputError` if the file is at fault. */
export async function buildLevel(request: BuildRequest, report: (progress: number) => void): Promise<Level> {
  const { settings } = request;
  const { model, furnishing, map } = await readSource(request);
  const { scenery, size, offset } = fit(model, map ? DEFAULT_SETTINGS : settings);
  report(STAGES.walls);
  const world = new World();
  world.obstacles.addMesh({ positions: scenery.positions, indices: scenery.indices });
  for (const doorway of furnishing?.doors ?? []) world.obstacles.addBox(leafOf(doorway));
  report(STAGES.floor);
  const floor = layFloor(world, size, settings.stepHeight);
  report(STAGES.islands);
  const found = (floor ? findIslands(world, floor) : []).filter(({ lowest }) => !map || lowest < MAP_GROUND);
  if (!floor || found.length === 0) {
    const checks = map ? 'and which layers are walls' : 'and the up axis';
    throw new InputError(
      `it has no walkable floor of ${LEAST_AREA} m² or more. It is ${describeSize(size)}: check the scale ${checks}`,
    );
  }

  report(STAGES.furniture);
  const start = map?.wishes.start;
  const islands = (start ? startFirst(found, floor, add(start, offset)) : found).slice(0, MOST_ISLANDS);
  const island = islands[settings.island] ?? islands[0];
  const own = map && settle(map.wishes, floor, cornerOf(island), offset);
  return {
    ...(furnishing ?? furnish(island, own?.given)),
    layers: map?.layers ?? [],
    fromMap: own?.fromMap,
    placement: { scale: map?.metresAPixel ?? settings.scale, up: settings.up, offset },
    scenery,
    size,
    floorTriangles: island.triangles,
    floor: floor.bake(),
    islands: islands.map(({ area, lowest, highest }) => ({ area, lowest, highest })),
  };
}
