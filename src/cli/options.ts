import { InvalidArgumentError, Option } from 'commander';
import { STEERING_LIMITS } from '../creatures/creature-file.js';
import { LIMITS } from '../genetics/limits.js';

/** A parser for an option's value. */
export function numberBetween(least: number, most: number, { whole = false } = {}): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same result')
    .default(1)
    .argParser(numberBetween(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, { whole: true }));

export const nameOption = (): Option =>
  new Option('--name <name>', 'which creature of several, by its name or its number in "packhunt inspect"');

export const bendOption = (): Option =>
  new Option('--bend <n>', 'index of the muscle that steers, among the neurons').argParser(
    numberBetween(0, LIMITS.neurons - 1, { whole: true }),
  );

export const smoothingOption = (): Option =>
  new Option('--smoothing <k>', 'brain steps by which the bend lags behind').argParser(
    numberBetween(0, STEERING_LIMITS.smoothing),
  );
