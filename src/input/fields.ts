import * as z from 'zod';
import { FILE_LIMITS } from './limits.js';
import { suggest } from './suggest.js';
import { describeValue, quote } from './text.js';

// The validators that stored formats are made of. Each forgives what is unambiguous, and words its own refusal.

/** Words the refusal of a value that is absent, or is not `wanted`. */
export const expecting = (wanted: string) => ({
  error: ({ input }: { input?: unknown }): string =>
    input === undefined ? `it is missing; it must be ${wanted}` : `it must be ${wanted}, not ${describeValue(input)}`,
});

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const numberFrom = (least: number, most: number) =>
  z
    .number(expecting(`a number from ${least} to ${most}`))
    .min(least)
    .max(most);

export const wholeNumberFrom = (least: number, most: number) =>
  z
    .int(expecting(`a whole number from ${least} to ${most}`))
    .min(least)
    .max(most);

export const textOf = (mostCharacters: number) =>
  z
    .string(expecting('text in double quotes'))
    .max(mostCharacters, `it has more than ${mostCharacters} characters, the limit`);

export const nameText = textOf(FILE_LIMITS.nameCharacters);

const LINES = expecting('text, or a list of its lines as text');

/** Text that may also be written as a list of its lines. */
export const linesOf = (mostCharacters: number) =>
  z
    .union([z.string(), z.custom<string[]>(isLines, LINES).meta({ type: 'array', items: { type: 'string' } })], LINES)
    .transform((text) => (typeof text === 'string' ? text : text.join('\n')))
    .pipe(textOf(mostCharacters));

const isLines = (value: unknown): boolean => Array.isArray(value) && value.every((line) => typeof line === 'string');

/** One of some words, in any letter case. A number stands for the word at that index of `numbered`. */
export function wordFrom<const Words extends readonly string[]>(words: Words, numbered: readonly string[] = []) {
  const tidy = (value: unknown): unknown => {
    if (typeof value === 'number') return numbered[value] ?? value;
    return words.find((word) => typeof value === 'string' && word === value.trim().toLowerCase()) ?? value;
  };
  const error = ({ input }: { input?: unknown }): string =>
    typeof input === 'string'
      ? `${quote(input)} is not known; ${suggest(input, words)}`
      : expecting(`one of ${words.map(quote).join(', ')}`).error({ input });
  return z.preprocess(tidy, z.enum(words, { error }));
}

/** A list that is too long is refused before any of it is read. */
export function listOf<Item extends z.ZodType>(item: Item, least: number, most: number) {
  const checkLength = (value: unknown, context: z.RefinementCtx): unknown => {
    if (Array.isArray(value) && value.length > most)
      context.addIssue(`it has ${value.length} entries, but the limit is ${most}`);
    return value;
  };
  return z.preprocess(
    checkLength,
    z.array(item, expecting('a list')).min(least, `it needs at least ${least}`).max(most),
  );
}

/** An object with just these fields, named in any letter case. A field that is `null` counts as absent. */
export function fieldsOf<Shape extends z.ZodRawShape>(shape: Shape) {
  const names = Object.keys(shape);
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const tidy = (value: unknown, context: z.RefinementCtx): unknown => {
    if (!isRecord(value)) return value;
    const tidied: Record<string, unknown> = {};
    for (const [written, member] of Object.entries(value)) {
      const name = byLowerCase.get(written.toLowerCase());
      if (name === undefined || name in tidied) {
        const choices = names.filter((each) => each !== '$schema');
        context.addIssue(
          name
            ? `${quote(name)} is given twice`
            : `${quote(written)} is not a known field; ${suggest(written, choices)}`,
        );
        break;
      }
      if (member !== null && member !== undefined) tidied[name] = member;
    }
    return tidied;
  };
  return z.preprocess(tidy, z.strictObject(shape, expecting('an object in { }')));
}

/** What every stored file begins with. */
export const headerOf = (version: number) => ({
  $schema: z.string(expecting('text')).optional().describe('Lets an editor check the file. Packhunt ignores it.'),
  version: z.literal(version, expecting(String(version))).describe('Of the file format.'),
});
