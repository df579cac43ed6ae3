import { Command } from 'commander';
import { loadEngine } from '../creatures/engine.js';
import { type TrialResult, trial } from '../creatures/trial.js';
import { forEachCreature, loadCreatures, type Picking, type Refusal } from './creatures.js';
import { bendOption, jsonOption, nameOption, seedOption, smoothingOption } from './options.js';
import { note, printJson, printTable } from './terminal.js';

interface TrialOptions extends Picking {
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

async function runTrials(source: string | undefined, options: TrialOptions): Promise<void> {
  const { seed, json } = options;
  const entries = await loadCreatures(source, options);
  const engine = await loadEngine();
  const results = forEachCreature(source, entries, (creature, index) => {
    if (entries.length > 1) note(`${index + 1} of ${entries.length}: ${creature.name}`);
    return trial(engine, creature, { seed });
  });
  if (json) printJson(results);
  else printTrials(results);
}

export const trialCommand = (): Command =>
  new Command('trial')
    .description('Measure how creatures walk: their speed, and their time to 16 goals 20 m away.')
    .argument('[file]', "a .gen file, a creature file, or a built-in creature's name (default: all the built-in ones)")
    .addOption(nameOption())
    .addOption(bendOption())
    .addOption(smoothingOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(runTrials);
