// Which tiles and objects are walls, and what they are made of.
import { flag, fraction, mask, optional, positive } from '../../../fields/checks.js';
import type { ObstacleOptions2D } from '../shapes.js';
import type { TiledObject } from './objects.js';
import type { TiledProperties } from './properties.js';

/** A tile or an object that may be a wall. */
export interface TiledPiece {
  /** The names of its groups, and last of its layer. */
  layers: string[];
  class: string;
  /** Its own, over those of its layer and groups. */
  properties: TiledProperties;
  /** Present for a tile or a tile object. The id counts from 0 within the tileset, as Tiled shows it. */
  tile?: { tileset: string; id: number; hasShapes: boolean };
  object?: TiledObject;
}

export type WallRule = (piece: TiledPiece, field: string) => boolean;
export type Material = Pick<ObstacleOptions2D, 'layers' | 'passes' | 'passesSound' | 'blocksWalking'> & {
  depth?: number;
};

const WALL_WORD = /(^|[^a-z])(wall|collision|collider|obstacle|solid)s?($|[^a-z])/i;

const namesWall = (name: string): boolean => WALL_WORD.test(name.replace(/([a-z])([A-Z])/g, '$1 $2'));

export const plainName = (name: string): string => name.trim().toLowerCase();

/** A property by its name in any letter case. Tiled makes a new property a string, so a typed `true` or `0.5` counts. */
function property(properties: TiledProperties, name: string): unknown {
  const key = Object.keys(properties).findLast((other) => plainName(other) === plainName(name));
  const value = key && properties[key];
  if (typeof value !== 'string') return value;
  const typed = plainName(value);
  if (typed === 'true' || typed === 'false') return typed === 'true';
  return typed === '' ? undefined : Number.isNaN(+typed) ? value : +typed;
}

const collides = ({ properties }: TiledPiece, field: string): boolean | undefined =>
  optional(flag)(property(properties, 'collides'), `${field}.collides`);

export const usualRule: WallRule = (piece, field) =>
  collides(piece, field) ?? (!!piece.tile?.hasShapes || [...piece.layers, piece.class].some(namesWall));

export function ruleOfLayers(names: string[]): WallRule {
  const wanted = new Set(names.map(plainName));
  return (piece, field) => piece.layers.some((name) => wanted.has(plainName(name))) && collides(piece, field) !== false;
}

export function materialOf(properties: TiledProperties, field: string): Material {
  const checks = Object.entries({
    layers: mask,
    passes: fraction,
    passesSound: fraction,
    depth: positive,
    blocksWalking: flag,
  });
  const given = checks.map(([name, check]) => [
    name,
    optional<unknown>(check)(property(properties, name), `${field}.${name}`),
  ]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}
