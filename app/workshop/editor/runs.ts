export interface Run {
  text: string;
  kind: 'plain' | 'stick' | 'brain' | 'fault';
}

/** Longer text is not coloured, or each key would redraw thousands of spans. */
const LONGEST_COLOURED = 20_000;
const F1_TOKEN = /(X+)|(\[[^\]]*\]?)|[^X[]+/g;

function colour(genotype: string): Run[] {
  const isF1 = !genotype.startsWith('/') || genotype.startsWith('/*1*/');
  if (!isF1 || genotype.length > LONGEST_COLOURED) return [{ text: genotype, kind: 'plain' }];
  return Array.from(genotype.matchAll(F1_TOKEN), ([text, stick, brain]) => ({
    text,
    kind: stick ? 'stick' : brain ? 'brain' : 'plain',
  }));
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
export function runsOf(genotype: string, faultOffset?: number): Run[] {
  const runs = colour(genotype);
  if (faultOffset === undefined) return runs;
  const [text] = /^.?/u.exec(genotype.slice(faultOffset, faultOffset + 2)) as RegExpExecArray;
  const rest = slice(runs, faultOffset + text.length, genotype.length);
  return [...slice(runs, 0, faultOffset), { text, kind: 'fault' }, ...rest];
}
