import type { Span } from '../examine.js';

export interface Run {
  text: string;
  kind: 'plain' | 'stick' | 'brain' | 'skipped' | 'fault';
}

/** Longer text is not coloured, or each key would redraw thousands of spans. */
const LONGEST_COLOURED = 20_000;
const F1_TOKEN = /(X+)|(\[[^\]]*\]?)|[^X[]+/g;

const f1Runs = (genes: string): Run[] =>
  Array.from(genes.matchAll(F1_TOKEN), ([text, stick, brain]) => ({
    text,
    kind: stick ? 'stick' : brain ? 'brain' : 'plain',
  }));

function colour(genotype: string, skipped: readonly Span[]): Run[] {
  const isF1 = !genotype.startsWith('/') || /^\/[*/]1/.test(genotype);
  if (!isF1 || genotype.length > LONGEST_COLOURED) return [{ text: genotype, kind: 'plain' }];
  const runs = skipped.flatMap(({ start, end }, index): Run[] => [
    ...f1Runs(genotype.slice(skipped[index - 1]?.end ?? 0, start)),
    { text: genotype.slice(start, end), kind: 'skipped' },
  ]);
  return [...runs, ...f1Runs(genotype.slice(skipped.at(-1)?.end ?? 0))];
}

function slice(runs: Run[], from: number, to: number): Run[] {
  let end = 0;
  return runs.flatMap(({ text, kind }) => {
    const start = end;
    end += text.length;
    const kept = text.slice(Math.max(0, from - start), Math.max(0, to - start));
    return kept ? [{ text: kept, kind }] : [];
  });
}

/** A genotype cut up for colouring. A fault at the end of a line has no character, so its run is empty. */
export function runsOf(genotype: string, faultOffset?: number, skipped: readonly Span[] = []): Run[] {
  const runs = colour(genotype, skipped);
  if (faultOffset === undefined) return runs;
  const [text] = /^.?/u.exec(genotype.slice(faultOffset, faultOffset + 2)) as RegExpExecArray;
  const rest = slice(runs, faultOffset + text.length, genotype.length);
  return [...slice(runs, 0, faultOffset), { text, kind: 'fault' }, ...rest];
}
