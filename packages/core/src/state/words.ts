// What the sentences of `explain` share.
import type { RayHit } from '../geometry/rays.js';
import type { AgentBase } from './member.js';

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

/** The unit in which a world's sentences give lengths. A 2D world has the game's own. */
export class LengthUnit {
  constructor(
    readonly perMetre = 1,
    readonly name = 'm',
  ) {}

  tell(metres: number): string {
    return `${round(metres * this.perMetre)} ${this.name}`;
  }

  /** For a setting. Only the noise of the conversion is rounded away. */
  tellExactly(metres: number): string {
    return `${Number((metres * this.perMetre).toPrecision(14))} ${this.name}`;
  }

  toldApart(metres: number, otherMetres: number): string[] {
    return toldApart(metres * this.perMetre, otherMetres * this.perMetre).map((figure) => `${figure} ${this.name}`);
  }
}

/** The name in a `data`, if it is or has one. */
export function nameIn(data: unknown): string | undefined {
  const name = (data as { name?: unknown } | undefined)?.name ?? data;
  return typeof name === 'string' && name ? name : undefined;
}

/** By the user's own name for it, if its `data` is or has one. */
export function nameOfHit(hit: RayHit<object>): string {
  const { obstacle, owner, data } = hit as RayHit<AgentBase>;
  const name = nameIn(data ?? owner?.data);
  if (name) return name;
  return obstacle ? `${obstacle.shape} ${obstacle.id}` : owner ? `agent ${owner.id}` : 'something';
}
