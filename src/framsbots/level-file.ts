import * as z from 'zod';
import { BUILT_IN_CREATURES } from '../creatures/built-in.js';
import { CARRIED_CREATURE } from '../creatures/creature-file.js';
import { PHYSICS, type Physics } from '../creatures/physics.js';
import type { Creature } from '../creatures/species.js';
import {
  expecting,
  fieldsOf,
  headerOf,
  isRecord,
  linesOf,
  listOf,
  nameText,
  numberFrom,
  textOf,
  wholeNumberFrom,
  wordFrom,
} from '../input/fields.js';
import { fieldsIn } from '../input/file-kind.js';
import { validate } from '../input/validate.js';
import { castOf, RANDOM } from './cast.js';
import { checkLamps, checkRoutes } from './hunt/posts.js';
import { HUNT_FIELDS, withHuntDefaults } from './hunt/settings.js';
import { DEATHS, EDGES, LEVEL_LIMITS, type Level, MODES, TERRAINS } from './level.js';
import { spawnGrid } from './scatter.js';
import { groundOf } from './terrain/ground-of.js';

const VERSION = 1;
const ARRAY_FORM = ['name', 'size', 'edge', 'terrain', 'map', 'enemies', 'dead', 'enemyCreature', 'playerCreature'];

const numberedCreature = wholeNumberFrom(-1, BUILT_IN_CREATURES.length - 1).transform((index) =>
  index < 0 ? RANDOM : BUILT_IN_CREATURES[index].name,
);
const CHOICES = [nameText, numberedCreature, CARRIED_CREATURE] as const;
const A_CREATURE = `a built-in creature's name, "${RANDOM}", or a creature in { }`;
const creatureChoice = z.union(CHOICES, expecting(A_CREATURE));

export const LEVEL_FILE = fieldsOf({
  ...headerOf(VERSION),
  name: nameText,
  hint: textOf(LEVEL_LIMITS.hintCharacters).optional().describe('A line of advice, shown before the first order.'),
  mode: wordFrom(MODES).default('classic').describe('How enemies find the player.'),
  size: numberFrom(LEVEL_LIMITS.smallestSize, LEVEL_LIMITS.size).describe('Side of the square world, m.'),
  edge: wordFrom(EDGES, EDGES),
  // The original's manual gives heights both numbers.
  terrain: wordFrom(TERRAINS, [...TERRAINS, 'heights']),
  map: linesOf(LEVEL_LIMITS.mapCharacters).optional().describe('A Framsticks map string. Flat terrain ignores it.'),
  enemies: wholeNumberFrom(1, LEVEL_LIMITS.enemies),
  dead: wordFrom(DEATHS, DEATHS).describe('Whether a dead enemy vanishes (kill) or stays as a hazard (freeze).'),
  enemyCreature: z
    .union(
      [...CHOICES, listOf(creatureChoice, 1, LEVEL_LIMITS.creatures)],
      expecting(`${A_CREATURE}, or a list of them`),
    )
    .optional()
    .describe('A list is dealt out to the enemies in turn. The first built-in creature if absent.'),
  playerCreature: creatureChoice.optional().describe('The first built-in creature if absent.'),
  hunt: HUNT_FIELDS.optional().describe(
    'The senses, the alarm, the patrols, the thrown noise, the pack and the night. Classic levels ignore it.',
  ),
}).transform(({ $schema: _, version: __, ...level }): Level => withHuntDefaults(level));

/** Throws an `InputError` unless the map reads, the creatures can play, and they all fit in the world. */
export function checkPlayable(
  level: Level,
  roster: readonly Creature[] = BUILT_IN_CREATURES,
  physics: Physics = PHYSICS,
): Level {
  groundOf(level);
  const cast = castOf(level, roster, physics);
  spawnGrid(level.size, cast);
  if (level.mode === 'hunt') {
    checkRoutes(level, cast);
    checkLamps(level);
  }
  return level;
}

/** Reads a level file, as text or parsed. Throws an `InputError` that names the field or line at fault. */
export function readLevel(source: string | object): Level {
  const fields = fieldsIn(source, { kind: 'level', version: VERSION, arrayForm: ARRAY_FORM });
  return checkPlayable(validate(LEVEL_FILE, fields));
}

/** A level made in code, held to the rules of a file and with the same defaults. A built-in one loses its `id`. */
export function tidyLevel(level: unknown): Level {
  if (!isRecord(level)) return validate(LEVEL_FILE, level);
  const { id: _, ...fields } = level;
  return validate(LEVEL_FILE, { version: VERSION, ...fields });
}

/** What a level has but does not use, which in a file is likely a slip. Fit to show. */
export function unusedIn({ terrain, map, mode, hunt, enemies }: Level): string[] {
  const hasSpareRoutes = mode === 'hunt' && (hunt?.routes?.length ?? 0) > enemies;
  return [
    ...(terrain === 'flat' && map ? ['map: it is not used, as "terrain" is "flat"'] : []),
    ...(mode !== 'hunt' && hunt ? ['hunt: it is not used, as "mode" is not "hunt"'] : []),
    ...(hasSpareRoutes
      ? [`hunt.routes[${enemies}]: it and any later route are not used, as "enemies" is ${enemies}`]
      : []),
  ];
}

/** The data of a level file: the level's own fields in their usual order, and a map of several lines as a list. */
export function storedLevel(level: Level): object {
  const stored: Record<string, unknown> = { ...withHuntDefaults(level), version: VERSION };
  if (level.map?.includes('\n')) stored.map = level.map.split('\n');
  const names = Object.keys(LEVEL_FILE.in.out.shape);
  return Object.fromEntries(names.flatMap((name) => (stored[name] === undefined ? [] : [[name, stored[name]]])));
}

/** The text of a level file. */
export const writeLevel = (level: Level): string => `${JSON.stringify(storedLevel(tidyLevel(level)), null, 2)}\n`;
