import { finite, listOf, optional, or, record, refuse, text, whole, wholeOrInfinity } from '../../fields/checks.js';
import type { OptionsOf, ValueOf } from '../../fields/field.js';
import { floorPoint, metres, metresOrInfinity, vertical } from '../../fields/units.js';
import { distance } from '../../math/vector.js';
import { attachDoors } from '../../navigation/attached-floor.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { GIVEN_AGENT } from '../agents.js';
import { claimsOfOthers, isClaimed } from './claims.js';
import { checkTest, type Measure, PLACE_TEST, type PlaceTest } from './measures.js';
import { askerIn } from './watchers.js';

export const PLACE_OPTIONS = {
  /** Where the one who asks stands. */
  position: floorPoint,
  /** Metres on foot. Default 15. */
  within: or(metresOrInfinity, 15),
  /** Metres above a place at which its sight and light are judged. Default 1. */
  height: or(vertical(metres), 1),
  /** The one who asks. Other agents are taken to be where it knows them to be, and its own claim does not count. */
  agent: optional(GIVEN_AGENT),
  tests: or(listOf(PLACE_TEST, 64), []),
};

export interface PlaceOptions extends Omit<OptionsOf<typeof PLACE_OPTIONS>, 'tests'> {
  /** They run in order, and a place that fails one is spared the rest: put cheap ones first. */
  tests?: readonly PlaceTest[];
}

export const PLACE_QUERY = { ...PLACE_OPTIONS, count: or(wholeOrInfinity, 1) };

export interface PlaceQuery extends PlaceOptions {
  /** How many of the best to return. Default 1. */
  count?: number;
}

/** Its figures are in the world's units already, since its sentence quotes them. */
export const PLACE = record({
  /** On the floor. */
  position: floorPoint,
  /** Metres on foot, from place to place, which can be a twelfth more than `floor.distance`. */
  walk: finite,
  score: finite,
  /** What each test measured, and added to the score. */
  tests: listOf(record({ name: text, value: finite, score: finite })),
  /** Why it ranks where it does, as a sentence. */
  text,
});
export interface Place extends ValueOf<typeof PLACE> {}

export const PLACE_ANSWER = record({
  /** The best first. Of two that score alike, the nearer. */
  places: listOf<Place>(PLACE),
  /** How many places each test ruled out, of those that had to be tried. */
  rejected: listOf(record({ name: text, count: whole })),
  /** Why the winner won, or why there is none. */
  text,
});
export interface PlaceAnswer extends ValueOf<typeof PLACE_ANSWER> {}

type Entry = Omit<Place, 'text'>;

/** Places tried at once: enough for a batch of rays to pay, and few enough to stop soon after the best is certain. */
const BATCH = 96;

const checkQuery = record(PLACE_QUERY);

const rounded = (value: number): number => Math.round(100 * value) / 100 + 0;

function explain(entry: Entry, next: Entry | undefined): string {
  const values = entry.tests.map(({ name, value }) => `${name} ${rounded(value)}`).join(', ');
  const summary = `Scores ${rounded(entry.score)}${values && `, with ${values}`}.`;
  if (!next) return summary;
  if (!(entry.score > next.score)) return `${summary} The next scores the same, and is no nearer.`;
  const leads = entry.tests.map(({ score }, i) => score - next.tests[i].score || 0);
  const decisive = leads.indexOf(Math.max(...leads));
  const { name, value } = next.tests[decisive];
  return `${summary} It beats the next by ${rounded(entry.score - next.score)}, most of all on ${name}, where that has ${rounded(value)}.`;
}

/** Scores count as lengths: how much further one would walk. */
const inUnits = ({ position, walk, score, tests }: Entry, measures: Measure[], perMetre: number): Entry => ({
  position,
  walk: walk * perMetre,
  score: score * perMetre,
  tests: tests.map((test, i) => ({
    name: test.name,
    value: measures[i].isLength ? test.value * perMetre : test.value,
    score: test.score * perMetre,
  })),
});

function judge(candidates: Entry[], measures: Measure[], rejected: number[]): Entry[] {
  let entries = candidates;
  measures.forEach(({ name, min, max, valuesOf, scoreOf }, test) => {
    if (entries.length === 0) return;
    const values = valuesOf(entries);
    const passed = entries.filter((entry, i) => {
      const value = values[i];
      if (value < min || value > max) return false;
      entry.score += scoreOf(value);
      entry.tests.push({ name, value, score: scoreOf(value) });
      return true;
    });
    rejected[test] += entries.length - passed.length;
    entries = passed;
  });
  return entries;
}

/** Filters and scores the places that can be walked to from a point. */
export function queryPlaces(world: World, floor: Floor, query: PlaceQuery): PlaceAnswer {
  const graph = graphOf(floor);
  attachDoors(stateOf(world), graph);
  const { position, within, height, tests, count, ...given } = checkQuery(query, '');
  if (count === 0) refuse('count', '1 or more', count);
  const agent = askerIn(world, given.agent);
  const measures = tests.map((test, i) => checkTest(world, agent, height, test, `tests[${i}]`));
  const start = graph.locate(position);
  if (!start) return { places: [], rejected: [], text: 'The position is not on the floor.' };

  const claims = claimsOfOthers(world, agent);
  const firstStep = distance(start.footing, graph.pointOf(start.place));
  const counts = measures.map(() => 0);
  let claimed = 0;
  // One more than is wanted is kept, to say what the last one beat.
  let best: Entry[] = [];
  const ranked = (entries: Entry[]): Entry[] => entries.sort((a, b) => b.score - a.score || 0).slice(0, count + 1);
  graph.withFlood((flood) => {
    flood.start([start.place]);
    for (let tried = 0; flood.spread(within - firstStep, tried + BATCH).size > tried; tried = flood.size) {
      const batch: Entry[] = [];
      for (let i = tried; i < flood.size; i++) {
        const place = flood.order[i];
        batch.push({ position: graph.pointOf(place), walk: firstStep + flood.cost[place], score: 0, tests: [] });
      }
      const free = claims.length > 0 ? batch.filter((candidate) => !isClaimed(claims, candidate.position)) : batch;
      claimed += batch.length - free.length;
      best.push(...judge(free, measures, counts));
      if (best.length < count) continue;
      if (count <= BATCH) best = ranked(best);
      const { walk } = batch[batch.length - 1];
      if (count <= BATCH && best[count - 1].score >= measures.reduce((sum, measure) => sum + measure.bestFrom(walk), 0))
        break;
    }
  });
  const { unit } = stateOf(world);
  best = ranked(best).map((entry) => inUnits(entry, measures, unit.perMetre));

  const places = best.slice(0, count).map((entry, i) => ({ ...entry, text: explain(entry, best[i + 1]) }));
  const rejected = [
    { name: 'claimed', count: claimed },
    ...measures.map(({ name }, i) => ({ name, count: counts[i] })),
  ].filter((test) => test.count > 0);
  const failures = rejected.map((test) => `${test.name} ruled out ${test.count}`).join(', ');
  return {
    places,
    rejected,
    text: places[0]?.text ?? `No place within ${unit.tellExactly(within)} will do${failures && `: ${failures}`}.`,
  };
}
