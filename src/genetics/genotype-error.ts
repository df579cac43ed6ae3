import { InputError } from '../input/input-error.js';
import { quote, visible } from '../input/text.js';
import { LIMITS } from './limits.js';

/** Characters shown on each side of a fault. */
const CONTEXT = 16;

/** A genotype that cannot be grown, and the character at fault. */
export class GenotypeError extends InputError {
  override name = 'GenotypeError';
  /** What is wrong, without the position. */
  readonly reason: string;
  /** Index into the text as given, prefix included. It equals the text's length if something is missing at the end. */
  readonly offset: number;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;

  constructor(reason: string, text: string, offset: number) {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const before = lines[lines.length - 1];
    const after = text.slice(offset, offset + CONTEXT).split(/[\r\n]/)[0];
    const excerpt = before || after ? `: ${visible(`${before.slice(-CONTEXT)}▶${after}`)}` : '';
    super(`${reason} (line ${lines.length}, column ${before.length + 1}${excerpt})`);
    this.reason = reason;
    this.offset = offset;
    this.line = lines.length;
    this.column = before.length + 1;
  }
}

export const quoteCharacter = (text: string, offset: number): string =>
  quote(String.fromCodePoint(text.codePointAt(offset) ?? 0));

/** Throws if `count` is past its limit, blaming the character at `offset`. */
export function checkLimit(
  kind: 'characters' | 'parts' | 'joints' | 'neurons' | 'inputs',
  count: number,
  text: string,
  offset: number,
): void {
  if (count > LIMITS[kind])
    throw new GenotypeError(`a genotype may have at most ${LIMITS[kind]} ${kind}`, text, offset);
}
