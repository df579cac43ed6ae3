import { InvalidArgumentError, Option } from 'commander';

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
