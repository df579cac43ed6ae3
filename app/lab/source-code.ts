/** Longer objects get a line for each field. */
const LONGEST_LINE = 64;

/** Plain data as JavaScript, as a person would write it. Strings are the lab's own words, and need no escapes. */
export function literal(value: unknown, indent = ''): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? '' : `${key}: `) + literal(item, `${indent}  `));
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (line.length <= LONGEST_LINE) return line;
  return `${line[0]}\n${items.map((item) => `${indent}  ${item},\n`).join('')}${indent}${line.at(-1)}`;
}

/** Joins paragraphs of lines, leaving out the empty ones. */
export const program = (...paragraphs: string[][]): string =>
  paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');

/** An expression and its value. The tests run each `code`, and hold it to `value`. */
export type Reading = [label: string, code: string, value: unknown];

export const printing = (readings: Reading[]): string[] =>
  readings.map(([label, code]) => `console.log('${label}:', ${code});`);

export const printed = (readings: Reading[]): [string, string][] =>
  readings.map(([label, , value]) => [label, String(value)]);
