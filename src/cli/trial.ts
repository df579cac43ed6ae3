import { Command } from 'commander';
import { STEERING_LIMITS } from '../creatures/creature-file.js';
import { loadEngine } from '../creatures/engine.js';
import { type TrialResult, trial } from '../creatures/trial.js';
import { LIMITS } from '../genetics/limits.js';
import { forEachCreature, loadCreatures, type Refusal } from './creatures.js';
import { jsonOption, numberBetween, seedOption } from './options.js';
import { note, printJson, printTable } from './terminal.js';

interface TrialOptions {
  bend?: number;
  smoothing?: number;
  seed: number;
  json?: boolean;
}

function describeGoals(goalSeconds: TrialResult['goalSeconds']): string {
  if (!goalSeconds) return 'no bend muscle is named';
  const times = goalSeconds.filter((seconds) => seconds !== null);
  const span = times.length ? `, in ${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)} s` : '';
  return `${times.length} of ${goalSeconds.length}${span}`;
}

const describe = ({ name, speed, flung, goalSeconds }: TrialResult): string[] => [
  name,
  `${speed.toFixed(2)} m/s`,
  flung ? 'yes' : 'no',
  describeGoals(goalSeconds),
];

export function printTrials(results: (TrialResult | Refusal)[]): void {
  printTable(
    ['name', 'speed', 'flung', 'goals reached'],
    results.map((result) => ('error' in result ? [result.name, 'not valid'] : describe(result))),
  );
}

async function runTrials(source: string | undefined, { bend, smoothing, seed, json }: TrialOptions): Promise<void> {
  const entries = await loadCreatures(source);
  const engine = await loadEngine();
  const results = forEachCreature(source, entries, (creature, index) => {
    if (entries.length > 1) note(`${index + 1} of ${entries.length}: ${creature.name}`);
    return trial(
      engine,
      { ...creature, bend: bend ?? creature.bend, smoothing: smoothing ?? creature.smoothing },
      { seed },
    );
  });
  if (json) printJson(results);
  else printTrials(results);
}

export const trialCommand = (): Command =>
  new Command('trial')
    .description('Measure how creatures walk: their speed, and their time to 16 goals 20 m away.')
    .argument('[file]', "a .gen file, a creature file, or a built-in creature's name (default: all the built-in ones)")
    .option(
      '--bend <n>',
      'index of the muscle that steers, among the neurons',
      numberBetween(0, LIMITS.neurons - 1, { whole: true }),
    )
    .option('--smoothing <k>', 'brain steps by which the bend lags behind', numberBetween(0, STEERING_LIMITS.smoothing))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(runTrials);
