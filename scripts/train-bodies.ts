// Trains bodies that the trainer was not tuned on, and tries each on a fresh seed. It uses one core.
// npm run train-bodies -- [NAME...]   ten bare bodies, or those named
//   --effort K    a search of that length; by default it stops once the creature passes
//   --compare     also train each at effort 1, and give the ratio of CPU times
//   --surprise    the workshop's "Surprise me" bodies of seeds 1 to 10 instead
//   --gen FILE    every fourth creature of a .gen file instead
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readCreatures } from '../src/creatures/creature-list.js';
import { type Creature, loadEngine, runTrainingJob, train, trial } from '../src/creatures/index.js';
import { DEFAULT_STEERING } from '../src/creatures/species.js';
import { surpriseBody } from '../src/creatures/surprise.js';
import { goalsReached, isPlayable } from '../src/creatures/trial.js';
import { grow } from '../src/genetics/index.js';

const BODIES = {
  'short worm': 'XXXXX',
  'long worm': 'lXlXlXlXlXlXlXlXlXlXlX',
  corkscrew: 'CQXXXXXXXX',
  biped: 'XX(RRX(X,),,rrX(,X))',
  'flat hexapod': 'X(X,X(X,X(X,,X),X),X)',
  spider: '(RRX(X,),RRX(X,),RRX(X,),RRX(X,),RRX(X,),RRX(X,))',
  centipede: 'lX(lXlX,lX(lXlX,lX(lXlX,lX(lXlX,,lXlX),lXlX),lXlX),lXlX)',
  'one arm': 'XX(LXXX,lX)',
  limper: 'X(RRLX(X,),XX(lX,,rX(,LX)),)',
  antler: 'lXX(RX(X,lXX),X,rrX(,cXX,X))',
};
const FRESH_SEED = 4242;

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    effort: { type: 'string' },
    compare: { type: 'boolean' },
    surprise: { type: 'boolean' },
    gen: { type: 'string' },
  },
});
const engine = await loadEngine();

function allBodies(): Creature[] {
  const bare = (name: string, genotype: string): Creature => ({ name, genotype, ...DEFAULT_STEERING });
  if (options.surprise)
    return Array.from({ length: 10 }, (_, index) => bare(`seed ${index + 1}`, surpriseBody(index + 1)));
  if (!options.gen) return Object.entries(BODIES).map(([name, genotype]) => bare(name, genotype));
  // npm runs scripts in the package's folder; INIT_CWD is where the command was typed.
  const { entries } = readCreatures(readFileSync(resolve(process.env.INIT_CWD ?? '.', options.gen), 'utf8'));
  return entries.filter((_, index) => index % 4 === 0).flatMap((entry) => entry.creature ?? []);
}

interface Measure {
  cpuSeconds: number;
  playable: boolean;
}

async function measure(body: Creature, effort: number | undefined): Promise<Measure> {
  const started = process.cpuUsage();
  const { creature } = await train(body, { effort, runJob: (job) => runTrainingJob(engine, job) });
  const cpuSeconds = process.cpuUsage(started).user / 1e6;
  const result = trial(engine, creature, { seed: FRESH_SEED });
  const times = result.goalSeconds?.filter((seconds) => seconds !== null) ?? [];
  const outcome = [
    `${goalsReached(result)} of 16 goals`,
    ...(times.length > 0 ? [`typically in ${median(times).toFixed(1)} s`] : []),
    ...(result.flung ? ['flung'] : []),
    `after ${Math.round(cpuSeconds)} s of CPU`,
  ];
  const sticks = grow(body.genotype).joints.length;
  console.log(`${body.name}, ${sticks} sticks, ${labelOf(effort)}: ${outcome.join(', ')}`);
  return { cpuSeconds, playable: isPlayable(result) };
}

const labelOf = (effort: number | undefined): string => (effort ? `effort ${effort}` : 'until it passes');

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const bodies = allBodies().filter(({ name }) => chosen.length === 0 || chosen.includes(name));
const effort = options.effort === undefined ? undefined : Number(options.effort);
const runs = (options.compare ? [effort, 1] : [effort]).map((each) => ({ effort: each, measures: [] as Measure[] }));
// The two efforts take turns, so that a drift in the machine's speed falls on both.
for (const body of bodies) for (const run of runs) run.measures.push(await measure(body, run.effort));

const medians = runs.map(({ effort: each, measures }) => {
  const playable = measures.filter((measured) => measured.playable).length;
  const seconds = median(measures.map((measured) => measured.cpuSeconds));
  console.log(`${labelOf(each)}: ${playable} of ${bodies.length} are playable; median ${seconds.toFixed(1)} s of CPU`);
  return seconds;
});
if (options.compare) console.log(`The ratio of the medians is ${(medians[0] / medians[1]).toFixed(2)}`);
