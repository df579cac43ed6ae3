import type { Spot } from '../../../src/creatures/internal.js';
import { groundOf, HIGHEST_STEP, type Level, MIDDLE } from '../../../src/framsbots/internal.js';
import { lampsOf } from '../../scenery/lamps.js';
import { reliefOf, sampleLineUp } from '../examine.js';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Tells whether a spot on blocks can be walked to from the player's start, with no step too high on the way. */
function reachOf(level: Level): (spot: Spot) => boolean {
  const { heightAt } = groundOf(level);
  const relief = reliefOf(level);
  // With the rim.
  const [columns, rows] = [relief.columns + 2, relief.rows + 2];
  const along = (metres: number, count: number): number =>
    Math.min(count - 1, Math.floor((metres / level.size + 0.5) * count));
  const cellAt = ({ x, z }: Spot): number => along(z, rows) * columns + along(x, columns);
  const heightIn = (column: number, row: number): number =>
    heightAt(((column + 0.5) / columns - 0.5) * level.size, ((row + 0.5) / rows - 0.5) * level.size);

  const reached = new Set([cellAt(MIDDLE)]);
  for (const cell of reached) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    for (const [across, down] of SIDES) {
      if (column + across < 0 || column + across >= columns || row + down < 0 || row + down >= rows) continue;
      const [near, far] = [0.499, 0.501].map((t) => heightIn(column + t * across, row + t * down));
      if (Math.abs(far - near) <= HIGHEST_STEP) reached.add(cell + down * columns + across);
    }
  }
  return (spot) => reached.has(cellAt(spot));
}

function strandedStops(level: Level, routes: [number, number][][]): string[] {
  if (level.terrain !== 'blocks' || routes.length === 0) return [];
  const canReach = reachOf(level);
  return routes.slice(0, level.enemies).flatMap((route, enemy) => {
    const stop = route.findIndex(([x, z]) => !canReach({ x, z }));
    const place = `Enemy ${enemy + 1}, stop ${stop + 1}`;
    return stop < 0 ? [] : [`${place} is on a wall, or cut off by one: nobody can walk there from the middle.`];
  });
}

function strandedLamps(level: Level): string[] {
  const lamps = lampsOf(level);
  if (level.terrain !== 'blocks' || lamps.length === 0) return [];
  const canReach = reachOf(level);
  return lamps.flatMap(([x, z], lamp) =>
    canReach({ x, z }) ? [] : [`Lamp ${lamp + 1} is on a wall, or cut off by one: nobody can walk up to it.`],
  );
}

/** Most enemies could never come to such a player, nor it to them. */
function isPlayerStranded(level: Level): boolean {
  if (level.terrain !== 'blocks') return false;
  const canReach = reachOf(level);
  return (
    sampleLineUp(level)
      .slice(1)
      .filter(({ spot }) => canReach(spot)).length <
    level.enemies / 2
  );
}

const STRANDED_PLAYER =
  'The player, who starts in the middle, is walled in or on a pillar, and most enemies cannot walk there. Open a way, or add a ramp.';

/** What a playable level has that was likely not meant, in the words of the screen. */
export function slipsIn(level: Level): string[] {
  const routes = (level.mode === 'hunt' && level.hunt?.routes) || [];
  const kinds = [level.enemyCreature].flat();
  const unused = (what: string, count: number): string[] =>
    count > level.enemies ? [`${what} ${level.enemies + 1} is not used. Raise Enemies to ${count}.`] : [];
  return [
    ...unused('The route of Enemy', routes.length),
    ...unused('The creature of Enemy', kinds.length),
    ...(isPlayerStranded(level) ? [STRANDED_PLAYER] : []),
    ...strandedStops(level, routes),
    ...strandedLamps(level),
  ];
}
