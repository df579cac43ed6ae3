// What a map's objects stand for, by the names that designers give them.

import { distance, type Vector } from '@packhunt/core/math';
import type { LevelObject, Vector2D } from 'packhunt/2d';
import { harmless } from '../../../src/input/internal.js';
import { type Post, postOn } from '../level.js';

/** What a map says of the game in it. Points are in metres, and not yet known to be on the floor. */
export interface Wishes {
  start?: Vector;
  guards: Post[];
  lamps: Vector[];
  gems: Vector[];
}

/** The first that fits counts, so "guard path" is a round, and "enemy spawn" a guard. */
const KINDS = {
  round: /\b(patrol|route|round|path)s?\b/,
  guard: /\b(guards?|enemy|enemies|sentry|sentries|soldiers?|monsters?|mobs?)\b/,
  lamp: /\b(lamps?|lights?|lanterns?|torch(es)?)\b/,
  gem: /\b(gem|jewel|loot|treasure|coin|chest)s?\b/,
  start: /\b(player|hero|thief|start|spawn)\b/,
};
type Kind = keyof typeof KINDS;
/** The name of a guard's property that holds its round. */
const ROUND_FIELD = /\b(patrol|route|round|path|waypoint)s?( points)?$/;
/** As in "guard rail" and "light switch". */
const SOMETHING_ELSE = /\b(rail|switch|room|house|tower|zone|area|trigger|door|wall)(e?s)?$/;
/** A round that no guard names is that of one who stands this near to a stop of it, m. */
const NEAR_ITS_ROUND = 3;
const LONGEST_NAME = 24;
const MOST_STOPS = 256;

const isLine = ({ kind }: LevelObject): boolean => kind === 'polyline' || kind === 'polygon';
const isPoint = (value: unknown): value is Vector2D => typeof (value as Vector2D | null)?.x === 'number';

/** "innerGuard_2" gives "inner guard". */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();

function kindOf(object: LevelObject): Kind | undefined {
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => kind !== 'round' || isLine(object));
  for (const words of [object.class, object.name, object.layer].map(wordsOf)) {
    if (SOMETHING_ELSE.test(words)) return undefined;
    const kind = kinds.find((each) => KINDS[each].test(words));
    if (kind) return kind === 'guard' && isLine(object) ? 'round' : kind;
  }
  return undefined;
}

/** One that only says what it is, such as "guard", would not tell it from the others. */
function nameOf({ name }: LevelObject): string | undefined {
  const isPlain = /^\s*(guard|enemy|patrol|route|round|path)?\s*$/i.test(name);
  return isPlain ? undefined : harmless([...name.trim().slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME).join(''));
}

/** A polyline is walked there and back. */
const stopsOf = ({ kind, points }: LevelObject): Vector2D[] =>
  kind === 'polyline' ? [...points, ...points.slice(1, -1).reverse()] : points;

/** `most` bounds the guards and rounds that are looked at. */
export function wishesOf(objects: LevelObject[], metresAPixel: number, most: number): Wishes {
  const lift = ({ x, y }: Vector2D): Vector => ({ x: x * metresAPixel, y: 0, z: y * metresAPixel });
  const liftStops = (stops: Vector2D[]): Vector[] => stops.slice(0, MOST_STOPS).map(lift);
  const kinds = objects.map(kindOf);
  const all = (kind: Kind): LevelObject[] => objects.filter((_, i) => kinds[i] === kind);
  const lines = new Map(objects.filter(isLine).map((line) => [line.id as unknown, line]));
  const spareRounds = new Set(all('round').slice(0, most));

  const guards = all('guard').map((guard): Post => {
    const { position, rotation, properties } = guard;
    const round = Object.entries(properties).find(([key]) => ROUND_FIELD.test(wordsOf(key)))?.[1];
    const line = lines.get(round);
    if (line) spareRounds.delete(line);
    const points = [round].flat().filter(isPoint);
    return {
      name: nameOf(guard),
      position: lift(position),
      forward: { x: Math.cos(rotation), y: 0, z: Math.sin(rotation) },
      patrol: liftStops(line ? stopsOf(line) : points.length > 0 ? [position, ...points] : []),
    };
  });
  for (const round of spareRounds) {
    const patrol = liftStops(stopsOf(round));
    const gapTo = ({ position }: Post): number => Math.min(...patrol.map((stop) => distance(stop, position)));
    const [walker] = guards
      .slice(0, most)
      .filter((guard) => guard.patrol.length === 0 && gapTo(guard) < NEAR_ITS_ROUND)
      .sort((a, b) => gapTo(a) - gapTo(b));
    if (walker) walker.patrol = patrol;
    else if (patrol.length > 0) guards.push({ ...postOn(patrol), name: nameOf(round) });
  }
  const [[start], lamps, gems] = (['start', 'lamp', 'gem'] as const).map((kind) =>
    all(kind).map(({ position }) => lift(position)),
  );
  return { start, guards, lamps, gems };
}
