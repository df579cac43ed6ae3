import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { Command, Option } from 'commander';
import { Tinypool } from 'tinypool';
import { writeCreature } from '../creatures/creature-file.js';
import { DEFAULT_PACE, TRAINING_LIMITS, type TrainingProgress } from '../creatures/training/session.js';
import { type TrainingResult, train } from '../creatures/training/train.js';
import { isPlayable } from '../creatures/trial.js';
import { InputError } from '../input/input-error.js';
import { checkSourceSurvives, loadOneCreature } from './creatures.js';
import { formatOfEnding } from './export.js';
import { checkWritable, writeWhole } from './files.js';
import { jsonOption, nameOption, numberBetween, seedOption } from './options.js';
import { note, printJson } from './terminal.js';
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

/** `npx` and `npm start` pass Ctrl-C on, so one press can arrive twice within this time, ms. */
const ECHO_TIME = 1000;

/** The first press aborts the signal. After that, Ctrl-C ends the process as usual. */
function stopOnCtrlC(): AbortSignal {
  const stop = new AbortController();
  const onPress = (): void => stop.abort();
  process.on('SIGINT', onPress);
  stop.signal.addEventListener('abort', () => {
    note('Stopping. The best so far is tried and saved; press Ctrl-C again to quit without it.');
    setTimeout(() => process.off('SIGINT', onPress), ECHO_TIME).unref();
  });
  return stop.signal;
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
  await checkWritable(out, { force });

  const filename = new URL('./train-worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: workers, maxThreads: workers, concurrentTasksPerWorker: 2 });
  try {
    const result = await train(creature, {
      runJob: (job) => pool.run(job),
      seed,
      effort,
      startFrom,
      pace,
      keepMuscles,
      onProgress: progressPrinter(),
      signal: stopOnCtrlC(),
    });
    await writeWhole(out, writeCreature(result.creature));
    report(result, options);
    if (effort === undefined && isPlayable(result.after) && isDeepStrictEqual(result.creature, creature))
      note('It passes as it is, so it is unchanged. Give --effort to search for a better brain.');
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
