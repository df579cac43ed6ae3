import { checkLimit, GenotypeError } from './genotype-error.js';
import { LIMITS } from './limits.js';

export interface Format {
  name: 'f1' | 'f0' | 'f9';
  /** Where the genes begin, after the prefix. */
  start: number;
}

const PREFIX = /^\/\*([a-z\d])\*\/|^\/\/([a-z\d])[ \t]*(?:\r\n?|\n|$)/i;

/** Reads a genotype's prefix. Text without one is f1. */
export function readFormat(text: string): Format {
  checkLimit('characters', text.length, text, LIMITS.characters);
  const prefix = PREFIX.exec(text);
  if (!prefix && /^\s*\/[/*]/.test(text)) {
    const reason = text.startsWith('/')
      ? 'a format prefix has one letter or digit, as in /*9*/, or //0 alone on its line'
      : 'nothing may come before the format prefix, not even a blank';
    throw new GenotypeError(reason, text, 0);
  }
  const name = `f${prefix ? (prefix[1] ?? prefix[2]) : 1}`;
  if (name !== 'f1' && name !== 'f0' && name !== 'f9') {
    const reason = `the ${name} format is not supported, only f1, f0 and f9; convert it to f0 in Framsticks and save that`;
    throw new GenotypeError(reason, text, 2);
  }
  const start = prefix?.[0].length ?? 0;
  if (start === text.length) throw new GenotypeError('the genotype is empty', text, start);
  return { name, start };
}
