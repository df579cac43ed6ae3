import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Command, Option } from 'commander';
import { Tinypool } from 'tinypool';
import { writeCreature } from '../creatures/creature-file.js';
import { DEFAULT_PACE, TRAINING_LIMITS, type TrainingProgress } from '../creatures/training/session.js';
import { canInherit, type TrainingResult, train } from '../creatures/training/train.js';
import { isPlayable } from '../creatures/trial.js';
import { InputError } from '../input/input-error.js';
import { checkSourceSurvives, loadOneCreature } from './creatures.js';
import { formatOfEnding } from './export.js';
import { jsonOption, nameOption, numberBetween, seedOption } from './options.js';
import { prepareOutput } from './output.js';
import { runStoppable } from './stop.js';
import { note, printJson, warn } from './terminal.js';
import { printTrials } from './trial.js';

interface TrainOptions {
  out: string;
  force?: boolean;
  name?: string;
  seed: number;
  effort?: number;
  from?: string;
  pace: number;
  keepMuscles?: boolean;
  workers: number;
  json?: boolean;
}

/** More would wait for each other, since a round has only so many jobs. */
const MOST_USEFUL_WORKERS = 16;

function poolOf(threads: number): Tinypool {
  const ending = extname(import.meta.url);
  const filename = new URL(`./train-worker${ending}`, import.meta.url).href;
  const options = { filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 };
  if (ending === '.js') return new Tinypool(options);
  // Run from source. On Node 20, tsx compiles only for the main thread unless each worker asks.
  const preload = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return new Tinypool({ ...options, execArgv: ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] });
}

/** Prints a line for each twentieth of the work. */
function progressPrinter(): (progress: TrainingProgress) => void {
  let printed = -1;
  return ({ stage, done, score }) => {
    const twentieth = Math.floor(done * 20);
    if (stage === 'trial' || twentieth === printed) return;
    printed = twentieth;
    note(`${String(5 * twentieth).padStart(3)}%  ${stage.padEnd(8)}  score ${score.toFixed(2)}`);
  };
}

function report({ before, after, advice }: TrainingResult, { out, json }: TrainOptions): void {
  if (json) printJson({ before, after });
  else
    printTrials([
      { ...before, name: 'before' },
      { ...after, name: 'after' },
    ]);
  note(`Wrote ${out}`);
  if (advice) note(advice);
}

async function trainCreature(source: string, options: TrainOptions): Promise<void> {
  const { out, force, from, seed, effort, pace, keepMuscles, workers } = options;
  const creature = await loadOneCreature(source, options);
  const startFrom = from === undefined ? undefined : await loadOneCreature(from);
  if ((formatOfEnding(out) ?? 'creature') !== 'creature') {
    throw new InputError(
      `${out}: this writes a creature file, so end its name in .json; "packhunt export" converts it`,
    );
  }
  for (const input of [source, from ?? []].flat()) await checkSourceSurvives(input, out, 'creature');
  const write = await prepareOutput(out, { force });

  if (from !== undefined && startFrom && !canInherit(creature, startFrom, keepMuscles))
    warn(from, 'it has no trained gait that fits this body, so training does not start from it');

  const pool = poolOf(workers);
  try {
    await runStoppable('The best so far is tried and saved', async (signal) => {
      const result = await train(creature, {
        runJob: (job) => pool.run(job),
        seed,
        effort,
        startFrom,
        pace,
        keepMuscles,
        onProgress: progressPrinter(),
        signal,
      });
      await write(writeCreature(result.creature));
      report(result, options);
      if (effort === undefined && isPlayable(result.after) && isDeepStrictEqual(result.creature, creature))
        note('It passes as it is, so it is unchanged. Give --effort to search for a better brain.');
    });
  } finally {
    await pool.destroy();
  }
}

export const trainCommand = (): Command =>
  new Command('train')
    .description('Give a body muscles and a brain, and tune them until it walks and steers.')
    .argument('<file>', 'a creature file, a .gen file, or a text file that holds just a genotype')
    .requiredOption('--out <file>', 'the creature file to write')
    .option('--force', 'replace it if it exists')
    .addOption(nameOption())
    .addOption(seedOption())
    .option(
      '--effort <k>',
      'sets the length of the search, 1 being thorough (default: stop once it passes)',
      numberBetween(...TRAINING_LIMITS.effort),
    )
    .option('--from <file>', 'start from the gait of a trained creature with nearly the same body')
    .option('--pace <m/s>', 'the speed to aim for', numberBetween(...TRAINING_LIMITS.pace), DEFAULT_PACE)
    .option('--keep-muscles', 'use only the muscles that the genotype has')
    .addOption(
      new Option('--workers <n>', 'threads to use; the result is the same with any number')
        .default(Math.min(availableParallelism(), MOST_USEFUL_WORKERS), `one per core, up to ${MOST_USEFUL_WORKERS}`)
        .argParser(numberBetween(1, 256, { whole: true })),
    )
    .addOption(jsonOption())
    .action(trainCreature);
