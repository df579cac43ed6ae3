import { Floor } from 'packhunt/tactics';
import { decodeText, InputError } from '../../../src/input/internal.js';
import type { Furnishing, Level } from '../level.js';
import { fit } from './fit.js';
import { formatOf } from './formats.js';
import { furnish } from './furnish.js';
import { findIslands, LEAST_AREA } from './islands.js';
import type { Model } from './model.js';
import { buildMuseum } from './museum.js';
import { buildNavmesh } from './navmesh.js';
import { type BuildRequest, DEFAULT_SETTINGS, describeSize, STAGES } from './protocol.js';
import { readBytes } from './read-bytes.js';
import { readObj } from './read-obj.js';

/** Places lie farther apart than half a metre where there would be more than this. */
const MOST_PLACES = 60_000;

interface Source {
  model: Model;
  furnishing?: Furnishing;
  /** A map has these, and its model is already in metres. */
  layers?: Level['layers'];
}

async function readSource({ file, companions = [], settings }: BuildRequest): Promise<Source> {
  if (!file) return buildMuseum();
  switch (formatOf(file)) {
    case 'obj':
      return { model: readObj(decodeText(await readBytes(file))) };
    case 'gltf':
      return { model: await (await import('./read-gltf.js')).readGltf(await readBytes(file)) };
    case 'tiled':
      return (await import('./read-tiled-map.js')).readTiledMap(file, companions, settings);
    case 'companion':
      throw new InputError('it is a part of a Tiled map. Drop the map with it');
    default:
      throw new InputError('a level is a .glb, an .obj, or a Tiled map saved as .tmx or .tmj');
  }
}

/** From a file to a game. It reports its progress from 0 to 1, and throws an `InputError` if the file is at fault. */
export async function buildLevel(request: BuildRequest, report: (progress: number) => void): Promise<Level> {
  const { settings } = request;
  const source = await readSource(request);
  const { scenery, size } = fit(source.model, source.layers ? DEFAULT_SETTINGS : settings);
  const islands = findIslands(buildNavmesh(scenery, { size, stepHeight: settings.stepHeight }, report), scenery);
  if (islands.length === 0) {
    const checks = source.layers ? 'and which layers are walls' : 'and the up axis, and that its floors face up';
    throw new InputError(
      `it has no walkable floor of ${LEAST_AREA} m² or more. It is ${describeSize(size)}: check the scale ${checks}`,
    );
  }

  report(STAGES.floor);
  const { triangles, area } = islands[settings.island] ?? islands[0];
  const floor = Floor.fromMesh({
    positions: triangles,
    spacing: Math.max(0.5, Math.sqrt(area / MOST_PLACES)),
    stepHeight: settings.stepHeight,
    doors: source.furnishing?.doors.map((doorway) => ({ ...doorway, open: false, blocksWalking: false })),
  });
  return {
    ...(source.furnishing ?? furnish(floor.places(), area)),
    layers: source.layers ?? [],
    scenery,
    size,
    navmesh: triangles,
    floor: floor.bake(),
    islands: islands.map(({ area, lowest, highest }) => ({ area, lowest, highest })),
  };
}
