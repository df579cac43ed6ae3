import { distance } from '@packhunt/core/math';
import type { Agent } from 'packhunt';
import { formatPercent } from '../../ui/format.js';
import { tidy } from '../pieces.js';
import type { Reading } from '../source-code.js';

const MOST_DECIMALS = 16;
const LIST = new Intl.ListFormat('en-GB');

export const metres = (value: number): string => `${tidy(value, 1)} m`;

export const listed = (words: string[]): string => LIST.format(new Set(words));

/** As in "the wall and the cube". */
export const theOnes = (names: unknown[]): string => listed(names.map((name) => `the ${name}`));

/** A distance and its limit. One that is past the limit gets as many decimals as it takes to show that. */
export function metresAgainst(away: number, limit: number): [away: string, limit: string] {
  let decimals = 1;
  while (away > limit && decimals < MOST_DECIMALS && tidy(away, decimals) === tidy(limit, decimals)) decimals++;
  return [`${tidy(away, decimals)} m`, `${tidy(limit, decimals)} m`];
}

export const distanceBetween = (a: Agent, b: Agent): number => distance(a.position, b.position);

/** The library's own explanation, with all that hides or darkens the thief. */
export function explainSight(guard: Agent, thief: Agent): string {
  const { text, reason, blocker, rays } = guard.explain(thief);
  const names = [...new Set(rays.flatMap(({ hit }) => (hit?.obstacle ? [hit.data] : [])))];
  if (reason === 'blocked') return `Blocked by ${theOnes(names)}, ${metres(blocker?.distance ?? 0)} from the eye.`;
  const { visibility } = thief.settings;
  const cover = names.length > 0 ? ` T${theOnes(names).slice(1)} hide${names.length > 1 ? '' : 's'} part of it.` : '';
  const shade = rays.length > 0 && visibility < 1 ? ` The light on it is ${formatPercent(visibility)}.` : '';
  return text + (reason === 'losing' ? '' : cover + shade);
}

export function sightReadings({ guard, thief }: Record<string, Agent>): Reading[] {
  return [
    ['Seen', 'guard.sees(thief)', guard.sees(thief)],
    ['Reason', 'guard.explain(thief).reason', guard.explain(thief).reason],
  ];
}

/** A share from 0 to 1, printed just as the tags and the library's own sentences give it. */
export const shareReading = (name: string, code: string, share: number): Reading => [
  name,
  `Math.floor(100 * ${code} + 1e-6) + '%'`,
  formatPercent(share),
];

export const awarenessReading = ({ guard, thief }: Record<string, Agent>): Reading =>
  shareReading('Awareness', 'guard.awareness(thief)', guard.awareness(thief));

export const sourceReading = ({ guard, thief }: Record<string, Agent>): Reading => [
  'Known by',
  'guard.recall(thief)?.source',
  guard.recall(thief)?.source,
];
