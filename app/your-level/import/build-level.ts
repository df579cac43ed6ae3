import { Floor } from 'packhunt/tactics';
import { decodeText } from '../../../src/input/decode.js';
import { InputError } from '../../../src/input/input-error.js';
import type { Furnishing, Level } from '../level.js';
import { fit } from './fit.js';
import { furnish } from './furnish.js';
import { findIslands, LEAST_AREA } from './islands.js';
import type { Model } from './model.js';
import { buildMuseum } from './museum.js';
import { buildNavmesh } from './navmesh.js';
import { type BuildRequest, describeSize, LIMITS, STAGES } from './protocol.js';
import { readObj } from './read-obj.js';

/** Places lie farther apart than half a metre where there would be more than this. */
const MOST_PLACES = 60_000;

async function readModel(file: File): Promise<Model> {
  const ending = file.name.toLowerCase().split('.').at(-1);
  if (ending !== 'obj' && ending !== 'glb' && ending !== 'gltf') throw new InputError('a level is a .glb or an .obj');
  if (file.size > LIMITS.megabytes * 1e6) throw new InputError(`it is larger than the limit of ${LIMITS.megabytes} MB`);
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw new InputError('it could not be read. If it has changed or moved, open it again', { cause });
  });
  if (ending === 'obj') return readObj(decodeText(bytes));
  return (await import('./read-gltf.js')).readGltf(bytes);
}

/** From a file to a game. It reports its progress from 0 to 1, and throws an `InputError` if the file is at fault. */
export async function buildLevel({ file, settings }: BuildRequest, report: (progress: number) => void): Promise<Level> {
  const source: { model: Model; furnishing?: Furnishing } = file ? { model: await readModel(file) } : buildMuseum();
  const { scenery, size } = fit(source.model, settings);
  const islands = findIslands(buildNavmesh(scenery, { size, stepHeight: settings.stepHeight }, report), scenery);
  if (islands.length === 0) {
    throw new InputError(
      `it has no walkable floor of ${LEAST_AREA} m² or more. It is ${describeSize(size)}: check the scale and the up axis, and that its floors face up`,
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
    scenery,
    size,
    navmesh: triangles,
    floor: floor.bake(),
    islands: islands.map(({ area, lowest, highest }) => ({ area, lowest, highest })),
  };
}
