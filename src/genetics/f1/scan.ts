import { checkLimit, GenotypeError, quoteCharacter } from '../genotype-error.js';
import { LIMITS } from '../limits.js';
import { isModifier } from './traits.js';

/** A neuron's text: `start` is at its `[`, and `end` is just past its closing character. */
export interface Bracket {
  kind: 'bracket';
  start: number;
  end: number;
}

interface Group {
  kind: 'group';
  arms: number;
}

export type Gene =
  | { kind: 'stick'; end: number }
  | { kind: 'modifier'; letter: string }
  | { kind: 'nextArm' | 'groupEnd' }
  /** Text that is never read. */
  | { kind: 'skipped'; start: number; end: number }
  | Group
  | Bracket;

/** Lists the genes, without the blanks. Groups know their arm counts. */
export function scan(text: string, start: number): Gene[] {
  const genes: Gene[] = [];
  const open: Group[] = [];
  let sticks = 0;
  let at = start;
  const skip = (from: number, to: number): number => {
    if (text.slice(from, to).trim()) genes.push({ kind: 'skipped', start: from, end: to });
    return to;
  };

  while (at < text.length) {
    const letter = text[at];
    let end = at + 1;
    if (letter === 'X') {
      checkLimit('parts', ++sticks + 1, text, at);
      genes.push({ kind: 'stick', end });
    } else if (letter === 'R' || letter === 'r' || isModifier(letter)) {
      genes.push({ kind: 'modifier', letter });
    } else if (letter === '[') {
      if (sticks === 0) throw new GenotypeError('a neuron needs a stick (X) before it', text, at);
      end = bracketEnd(text, at);
      genes.push({ kind: 'bracket', start: at, end });
    } else if (letter === '(') {
      if (open.length === LIMITS.nesting) {
        throw new GenotypeError(`groups may be nested at most ${LIMITS.nesting} deep`, text, at);
      }
      const group: Group = { kind: 'group', arms: 1 };
      open.push(group);
      genes.push(group);
    } else if (letter === ',' || letter === ')') {
      if (open.length === 0) {
        skip(at, text.length);
        break;
      }
      if (letter === ',') {
        open[open.length - 1].arms++;
        genes.push({ kind: 'nextArm' });
      } else {
        open.pop();
        genes.push({ kind: 'groupEnd' });
        if (open.length === 0) {
          skip(end, text.length);
          break;
        }
        end = skip(end, armEnd(text, end));
      }
    } else if (!' \t\r\n'.includes(letter)) {
      throw new GenotypeError(`${quoteCharacter(text, at)} is not an f1 gene${advice(letter)}`, text, at);
    }
    at = end;
  }

  if (sticks === 0) throw new GenotypeError('the body needs at least one stick (X)', text, at);
  return genes;
}

function bracketEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    if (text[at] === ']' || text[at] === ')') return at + 1;
  }
  throw new GenotypeError('this "[" is never closed', text, start);
}

/** Whatever follows a group is skipped, up to the comma or parenthesis that ends the arm it stands in. */
function armEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const letter = text[at];
    if (depth === 0 && (letter === ',' || letter === ')')) return at;
    if (letter === '(' || letter === '[') depth++;
    else if (depth > 0 && (letter === ')' || letter === ']')) depth--;
  }
  return text.length;
}

function advice(letter: string): string {
  if (letter === 'x') return '; a stick is a capital X';
  if (letter === '|' || letter === '@') return `; a muscle goes in brackets, as in X[${letter}]`;
  if (letter === ']') return '; no "[" is open';
  return '';
}
