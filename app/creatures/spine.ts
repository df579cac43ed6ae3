/** By part: where it is carried, from the centre of mass, m. */
export type Stance = { ahead: number; aside: number; height: number }[];

/** By part: those that a stick joins it to. */
type Neighbours = number[][];

/** The parts along the shortest way from `start` to `end`, or else to the part that is farthest. */
function pathFrom(neighbours: Neighbours, start: number, end?: number): number[] {
  const cameFrom = new Map([[start, start]]);
  for (const part of cameFrom.keys()) {
    for (const next of neighbours[part]) if (!cameFrom.has(next)) cameFrom.set(next, part);
  }
  const path = [end ?? [...cameFrom.keys()][cameFrom.size - 1]];
  while (path[0] !== start) path.unshift(cameFrom.get(path[0]) ?? start);
  return path;
}

/** The whole length of a body that branches only at its ends, which is a spine whichever way it goes. */
function wormOf(neighbours: Neighbours): number[] | undefined {
  const isBranch = (part: number): boolean => neighbours[part].length > 2;
  const path = pathFrom(neighbours, pathFrom(neighbours, 0).at(-1) ?? 0);
  if (path.length < 3) return undefined;
  const trunk = path.slice(isBranch(path[1]) ? 1 : 0, isBranch(path[path.length - 2]) ? -1 : undefined);
  return trunk.length < 3 || trunk.slice(1, -1).some(isBranch) ? undefined : trunk;
}

/**
 * The parts from head to tail. A genotype names neither, so the head is the part that leads near the middle line, and
 * the tail the one that trails.
 */
export function spineOf(neighbours: Neighbours, stance: Stance): number[] {
  const worm = wormOf(neighbours);
  if (worm) return stance[worm[0]].ahead >= stance[worm[worm.length - 1]].ahead ? worm : worm.toReversed();
  const farthest = (way: number): number => {
    const scores = stance.map(
      ({ ahead, aside, height }, part) =>
        way * ahead - 1.6 * Math.abs(aside) + 0.8 * height + (neighbours[part].length > 2 ? 0.5 : 0),
    );
    return scores.indexOf(Math.max(...scores));
  };
  return pathFrom(neighbours, farthest(1), farthest(-1));
}
