import type { Agent } from 'packhunt';
import { tidy } from '../pieces.js';
import type { Reading } from '../source-code.js';

export const metres = (value: number): string => `${tidy(value, 1)} m`;

export function distanceBetween({ position: a }: Agent, { position: b }: Agent): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The library's own explanation, with the name on the obstacle's tag. */
export function explainSight(guard: Agent, thief: Agent): string {
  const { text, reason, blocker } = guard.explain(thief);
  if (!blocker) return text;
  if (reason === 'blocked') return `Blocked by the ${blocker.data}, ${metres(blocker.distance)} from the eye.`;
  return `${text} The ${blocker.data} hides part of it.`;
}

export function sightReadings({ guard, thief }: Record<string, Agent>): Reading[] {
  return [
    ['Seen', 'guard.sees(thief)', guard.sees(thief)],
    ['Reason', 'guard.explain(thief).reason', guard.explain(thief).reason],
  ];
}

export const sourceReading = ({ guard, thief }: Record<string, Agent>): Reading => [
  'Known by',
  'guard.recall(thief)?.source',
  guard.recall(thief)?.source,
];
