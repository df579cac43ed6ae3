import type { Model } from '../../genetics/model.js';

/** By part: those that a stick joins it to. */
export function neighboursIn({ parts, joints }: Model): number[][] {
  const neighbours = parts.map((): number[] => []);
  for (const { from, to } of joints) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  return neighbours;
}

/** The pieces that a body would fall into without this part, largest first. */
export function piecesWithout(model: Model, part: number): Set<number>[] {
  const neighbours = neighboursIn(model);
  const pieces: Set<number>[] = [];
  for (const first of neighbours[part]) {
    if (pieces.some((piece) => piece.has(first))) continue;
    const piece = new Set([first]);
    for (const reached of piece) for (const next of neighbours[reached]) if (next !== part) piece.add(next);
    pieces.push(piece);
  }
  return pieces.sort((a, b) => b.size - a.size);
}

export interface Limb {
  /** A part, and all that hangs from it. */
  parts: Set<number>;
  /** The parts that it is joined to in the rest of the body. There is one, unless it lies in a loop or at the very middle. */
  anchors: number[];
}

/** The limb that begins at a part. A model names no trunk, so the largest piece around the part counts as that. */
export function limbAt(model: Model, part: number): Limb {
  const pieces = piecesWithout(model, part);
  const parts = new Set([part, ...pieces.filter(({ size }) => size < pieces[0].size).flatMap((piece) => [...piece])]);
  return { parts, anchors: neighboursIn(model)[part].filter((next) => !parts.has(next)) };
}
