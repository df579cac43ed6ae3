import { anything, eachOf, listOf, object, record, refuse, text, whole } from '../../fields/checks.js';
import { captureWorld as captureCore, restoreWorld as restoreCore, type WorldFrame } from '../../world/rollback.js';
import type { Snapshot } from '../../world/snapshot/format.js';
import { loadWorld as loadCore } from '../../world/snapshot/load.js';
import { type SaveOptions, saveWorld as saveCore } from '../../world/snapshot/save.js';
import type { World } from '../../world/world.js';
import { WORLD_OPTIONS } from '../../world/world.js';
import { extrude } from './extrude.js';
import { CORE, faceOf, UNITS } from './face/face.js';
import { caller } from './face/members.js';
import { Label } from './label.js';
import { checkShape } from './obstacles.js';
import { SHAPE_CHECKS_2D, type Shape2D, type TilesOptions2D, type Wall } from './shapes.js';
import { checkScale, Units } from './units.js';
import { type AnyWorld2D, flatWorldOf, inWorld, unitsOf, type World2D, type WorldOptions2D } from './world.js';

const FORMAT = 'packhunt-world-2d';
const VERSION = 1;

interface SavedWall {
  id: number;
  shape: Shape2D;
  options: Record<string, unknown>;
}

const checkSaved = record({
  format: text,
  version: whole,
  unitsPerMetre: checkScale,
  world: anything,
  walls: listOf(record<SavedWall>({ id: whole, shape: checkShape, options: object })),
});

/** The core's snapshot, with the units and with each obstacle as it was given. Fit for `JSON.stringify`. */
export function saveWorld(world: AnyWorld2D, options: SaveOptions = {}): Snapshot {
  const { perMetre } = unitsOf(world);
  const snapshot = saveCore(world[CORE], options);
  const walls = Array.from(world.obstacles, ({ id, shape, options }) => ({ id, shape, options }))
    .filter((wall) => options.scenery !== false || wall.options.owner)
    .map((wall) => ({ ...wall, options: { ...wall.options, owner: undefined, data: undefined } }));
  const saved = { format: FORMAT, version: VERSION, unitsPerMetre: perMetre, world: snapshot };
  return Object.assign(saved, { walls: JSON.parse(JSON.stringify(walls)) });
}

function relabel(world: AnyWorld2D, { id, shape, options }: SavedWall): void {
  const obstacle = world[CORE].obstacles.get(id) ?? refuse('id', 'the id of a saved obstacle', id);
  const { owner, isSolid } = obstacle.options as TilesOptions2D;
  const given = {
    ...options,
    owner: owner && faceOf('agent', owner, world[UNITS]),
    ...(shape === 'tiles' && { isSolid }),
  };
  const wall = { shape, options: SHAPE_CHECKS_2D[shape](given, 'options') } as Wall;
  if (extrude(world[UNITS], wall).shape !== obstacle.shape) refuse('shape', `that of obstacle ${id}`, shape);
  obstacle.update({ data: new Label(shape, wall.options, id) });
}

const callLoad = caller<World>({ snapshot: anything, options: WORLD_OPTIONS });

/** Brings back what `saveWorld` returned. Listeners, functions and `data` are not saved: attach them again. */
export function loadWorld<Data = unknown>(
  snapshot: Snapshot,
  options: Pick<WorldOptions2D<Data>, 'raycast'> = {},
): World2D<Data> {
  const { format, version } = object(snapshot, 'snapshot');
  if (format !== FORMAT) refuse('snapshot.format', `"${FORMAT}"`, format);
  if (version !== VERSION) refuse('snapshot.version', `${VERSION} (a later one needs a later packhunt)`, version);
  const saved = checkSaved(snapshot, 'snapshot');
  const units = new Units(saved.unitsPerMetre);
  const world = flatWorldOf<Data>(callLoad(units, loadCore, [saved.world, options]), units);
  eachOf(saved.walls, 'snapshot.walls', (wall) => relabel(world, wall));
  const bare = [...world[CORE].obstacles].find(({ data }) => !data);
  if (bare) refuse('snapshot.walls', `a list that holds obstacle ${bare.id}`, saved.walls);
  return world;
}

/** Keeps all that `restoreWorld` needs. Given an old frame of the same world, it overwrites and returns that. */
export const captureWorld = inWorld(captureCore, {}, anything) as (
  world: AnyWorld2D,
  reused?: WorldFrame,
) => WorldFrame;

/** Puts a world back as it was in a frame, in place and with no events. */
export const restoreWorld: (world: AnyWorld2D, frame: WorldFrame) => void = inWorld(restoreCore, {});
