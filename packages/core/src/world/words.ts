// What the sentences of `explain` share.
import type { RayHit } from '../geometry/rays.js';
import type { Agent } from './agent.js';

export const round = (value: number): number => Math.round(value * 10) / 10;

export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-6)}%`;

/** Two figures with one decimal, or with as many more as it takes to tell them apart. */
export function toldApart(a: number, b: number): [number, number] {
  for (let scale = 10; scale < 1e15; scale *= 10) {
    const [roundA, roundB] = [Math.round(a * scale) / scale, Math.round(b * scale) / scale];
    if (roundA !== roundB) return [roundA, roundB];
  }
  return [a, b];
}

/** By the user's own name for it, if its `data` is or has one. */
export function nameOfHit(hit: RayHit<object>): string {
  const { obstacle, owner, data } = hit as RayHit<Agent>;
  const label = data ?? owner?.data;
  const name = (label as { name?: unknown })?.name ?? label;
  if (typeof name === 'string' && name) return name;
  return obstacle ? `${obstacle.shape} ${obstacle.id}` : owner ? `agent ${owner.id}` : 'something';
}
