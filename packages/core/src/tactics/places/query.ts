import { finite, listOf, optional, or, record, refuse, text, whole, wholeOrInfinity } from '../../fields/checks.js';
import type { OptionsOf, ValueOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, metres, metresOrInfinity, vertical } from '../../fields/units.js';
import { distance, type Vector } from '../../math/vector.js';
import { attachDoors } from '../../navigation/attached-floor.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { pointAt, raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { GIVEN_AGENT } from '../agents.js';
import { type Claim, claimsOfOthers, isClaimed } from './claims.js';
import {
  checkTest,
  type Measure,
  measureOf,
  PLACE_TEST,
  type PlaceTest,
  type Scoring,
  shareInSight,
} from './measures.js';
import { askerIn } from './watchers.js';

export const PLACE_OPTIONS = {
  /** Where the one who asks stands. */
  position: floorPoint,
  /** Metres on foot within which to look. */
  within: or(metresOrInfinity, 15),
  /** Metres above a place at which its sight, light and distance are judged. */
  height: or(vertical(metres), 1),
  /** The one who asks. Other agents are taken to be where it knows them to be, and its own claim does not count. */
  agent: optional(GIVEN_AGENT),
  tests: or(listOf(PLACE_TEST, 64), []),
};

/** What every question about places takes. */
export interface PlaceOptions extends Omit<OptionsOf<typeof PLACE_OPTIONS>, 'tests'> {
  /** Up to 64 tests. They run in order, and a place that fails one is spared the rest: put cheap ones first. */
  tests?: readonly PlaceTest[];
}

export const PLACE_QUERY = { ...PLACE_OPTIONS, count: or(wholeOrInfinity, 1) };

/** What `queryPlaces` takes. */
export interface PlaceQuery extends PlaceOptions {
  /** How many of the best to return. May be `Infinity`. Default: {@value PLACE_QUERY.count}. */
  count?: number;
}

/** Its figures are in the world's units already, since its sentence quotes them. */
export const PLACE_FIELDS = {
  /** Where it is, on the floor. */
  position: floorPoint,
  /** Metres on foot, from place to place, which can be a twelfth more than `floor.distance`. */
  walk: finite,
  /** The sum of what its tests added. Higher is better. */
  score: finite,
  /** What each test measured, and added to the score. */
  tests: listOf(
    record({
      /** The test's name. */
      name: text,
      /** What it measured. */
      value: finite,
      /** What it added to the score. */
      score: finite,
    }),
  ),
  /** Why it ranks where it does, as a sentence. */
  text,
};
export const PLACE = record(PLACE_FIELDS);
/** A place that a query found. */
export interface Place extends ValueOf<typeof PLACE> {}

export const PLACE_ANSWER = record({
  /** The best first. Of two that score alike, the nearer. */
  places: listOf<Place>(PLACE),
  /** How many places each test ruled out, of those that had to be tried. */
  rejected: listOf(
    record({
      /** The test's name. */
      name: text,
      /** How many places it ruled out. */
      count: whole,
    }),
  ),
  /** Why the winner won, or why there is none. */
  text,
});
/** What `queryPlaces` gives. */
export interface PlaceAnswer extends ValueOf<typeof PLACE_ANSWER> {}

interface Entry extends Omit<Place, 'text'> {
  place: number;
}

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
const inUnits = ({ place, position, walk, score, tests }: Entry, measures: Measure[], perMetre: number): Entry => ({
  place,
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

/** One asker's question, with its options checked. The caller's own tests run after those that it is asked with. */
export class Question {
  readonly graph: FloorGraph;
  readonly agent: Agent | undefined;
  readonly position: Vector;
  readonly within: number;
  readonly height: number;
  readonly claims: Claim[];
  readonly tolls: Tolls;
  /** Metres: a step, or the floor's spacing if that is more. */
  readonly stride: number;
  readonly #given: Measure[];

  constructor(
    readonly world: World,
    floor: Floor,
    { agent, position, within, height, tests }: ValuesOf<typeof PLACE_OPTIONS>,
  ) {
    this.graph = graphOf(floor);
    attachDoors(stateOf(world), this.graph);
    this.agent = askerIn(world, agent);
    this.position = position;
    this.within = within;
    this.height = height;
    this.claims = claimsOfOthers(world, this.agent);
    this.tolls = this.graph.doors.tolls(false);
    this.stride = Math.max(1, floor.spacing);
    this.#given = tests.map((test, i) => checkTest(world, this.agent, height, test, `tests[${i}]`));
  }

  test(test: PlaceTest): Measure {
    return checkTest(this.world, this.agent, this.height, test, '');
  }

  /** The share of some eyes, however many, that see a place. */
  sight(name: string, eyes: readonly Vector[], options: Scoring & { width?: number; height?: number }): Measure {
    const { width = 0, height = this.height } = options;
    const lookouts = eyes.map((eye) => ({ eye, agent: undefined }));
    const valuesOf: Measure['valuesOf'] = (candidates) =>
      shareInSight(
        this.world,
        lookouts,
        candidates.map(({ position }) => raised(position, height)),
        width,
      );
    return measureOf(name, valuesOf, options);
  }

  /** Leaves out each place whose shortest way leads through a point that `isBarred`. */
  best(first: Measure[], isBarred?: (point: Vector) => boolean): { answer: Place; place: number } | undefined {
    const [best] = this.rank(first, 1, isBarred)?.best ?? [];
    return best;
  }

  /** `undefined` for an asker who is off the floor. */
  rank(
    first: Measure[],
    count: number,
    isBarred?: (point: Vector) => boolean,
  ): { best: { answer: Place; place: number }[]; rejected: PlaceAnswer['rejected'] } | undefined {
    const { graph, claims, within } = this;
    const start = graph.locate(this.position);
    if (!start) return undefined;
    const measures = [...first, ...this.#given];
    const { points } = graph;
    const firstStep = distance(start.footing, pointAt(points, start.place));
    const counts = measures.map(() => 0);
    const barred = new Set<number>();
    let claimed = 0;
    // One more than is wanted is kept, to say what the last one beat.
    let best: Entry[] = [];
    const ranked = (entries: Entry[]): Entry[] => entries.sort((a, b) => b.score - a.score || 0).slice(0, count + 1);
    const mostFrom = (walk: number): number => measures.reduce((sum, measure) => sum + measure.bestFrom(walk), 0);
    graph.withFlood((flood) => {
      flood.start([start.place]);
      for (let tried = 0; flood.spread(within - firstStep, tried + BATCH).size > tried; tried = flood.size) {
        const batch: Entry[] = [];
        for (let i = tried; i < flood.size; i++) {
          const place = flood.order[i];
          const position = pointAt(points, place);
          if (isBarred && i > 0 && (barred.has(flood.parent[place]) || isBarred(position))) barred.add(place);
          else if (isClaimed(claims, position)) claimed++;
          else batch.push({ place, position, walk: firstStep + flood.cost[place], score: 0, tests: [] });
        }
        best.push(...judge(batch, measures, counts));
        if (best.length < count || count > BATCH) continue;
        best = ranked(best);
        if (best[count - 1].score >= mostFrom(firstStep + flood.cost[flood.order[flood.size - 1]])) break;
      }
    });
    best = ranked(best).map((entry) => inUnits(entry, measures, stateOf(this.world).unit.perMetre));
    return {
      best: best.slice(0, count).map(({ place, ...answer }, i) => ({
        place,
        answer: { ...answer, text: explain(best[i], best[i + 1]) },
      })),
      rejected: [
        { name: 'claimed', count: claimed },
        ...measures.map(({ name }, i) => ({ name, count: counts[i] })),
      ].filter((test) => test.count > 0),
    };
  }
}

/** Filters and scores the places that can be walked to from a point. */
export function queryPlaces(world: World, floor: Floor, query: PlaceQuery): PlaceAnswer {
  const { count, ...options } = checkQuery(query, '');
  if (count === 0) refuse('count', '1 or more', count);
  const ranking = new Question(world, floor, options).rank([], count);
  if (!ranking) return { places: [], rejected: [], text: 'The position is not on the floor.' };
  const { best, rejected } = ranking;
  const places = best.map(({ answer }) => answer);
  const failures = rejected.map((test) => `${test.name} ruled out ${test.count}`).join(', ');
  const within = stateOf(world).unit.tellExactly(options.within);
  return {
    places,
    rejected,
    text: places[0]?.text ?? `No place within ${within} will do${failures && `: ${failures}`}.`,
  };
}
