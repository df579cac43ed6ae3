import { clamp } from '@packhunt/core/math';

/** A numeric setting: a neuron's parameter or an f0 field. */
export interface NumberRule {
  default: number;
  min: number;
  max: number;
  integer?: boolean;
}

export const ranged = (initial: number, min: number, max: number): NumberRule => ({ default: initial, min, max });

export const unbounded = (initial: number): NumberRule => ranged(initial, -Infinity, Infinity);

export const whole = (rule: NumberRule): NumberRule => ({ ...rule, integer: true });

export const fit = (value: number, rule: NumberRule): number =>
  clamp(rule.integer ? Math.trunc(value) : value, rule.min, rule.max) + 0;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A C-style decimal with any blanks around it, or `undefined`. */
export function readNumber(text: string): number | undefined {
  const value = DECIMAL.test(text.trim()) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** The shortest text that reads back as the same number. */
export function writeNumber(value: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`A genotype cannot hold the number ${value}.`);
  return String(value);
}
