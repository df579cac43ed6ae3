// What a wall's properties say of it.
import { flag, fraction, mask, optional } from '../../../fields/checks.js';
import type { ObstacleOptions2D } from '../shapes.js';
import type { LevelProperties } from './level.js';
import { plainName } from './names.js';

export type Material = Pick<ObstacleOptions2D, 'layers' | 'passes' | 'passesSound' | 'blocksWalking'> & {
  depth?: number;
};

const MATERIAL_CHECKS = { layers: mask, passes: fraction, passesSound: fraction, blocksWalking: flag };

/** A property by its name in any letter case. Tiled makes a new property a string, so a typed `true` or `0.5` counts. */
function property(properties: LevelProperties, name: string): unknown {
  const key = Object.keys(properties).findLast((other) => plainName(other) === plainName(name));
  const value = key && properties[key];
  if (typeof value !== 'string') return value;
  const typed = plainName(value);
  if (typed === 'true' || typed === 'false') return typed === 'true';
  return typed === '' ? undefined : Number.isNaN(+typed) ? value : +typed;
}

export const collidesOf = (properties: LevelProperties, field: string): boolean | undefined =>
  optional(flag)(property(properties, 'collides'), `${field}.collides`);

export function materialOf(properties: LevelProperties, field: string): Material {
  const given = Object.entries(MATERIAL_CHECKS).map(([name, check]) => [
    name,
    optional<unknown>(check)(property(properties, name), `${field}.${name}`),
  ]);
  const material: Material = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  // Games also order their drawing by `depth`. It is a thickness only beside a share that gets through it.
  const depth = property(properties, 'depth');
  const isThickness = typeof depth === 'number' && depth > 0 && ('passes' in material || 'passesSound' in material);
  return isThickness ? { ...material, depth } : material;
}
