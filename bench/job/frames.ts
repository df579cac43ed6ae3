import { huntScene, PARTS } from './hunt.js';

const GUARDS = 1000;
const INTRUDERS = 4;

const sumOf = (values: number[]): number => values.reduce((a, b) => a + b);
const meanOf = (values: number[]): number => sumOf(values) / values.length;

/** A frame's milliseconds: the process's CPU time in each part, and the whole by the clock. */
interface Frame {
  parts: number[];
  total: number;
  clock: number;
}

function timeFrame(play: () => number[]): Frame {
  const start = performance.now();
  const parts = play();
  return { parts, total: sumOf(parts), clock: performance.now() - start };
}

function rowOf(totals: number[], parts: Record<string, number> = {}): object {
  const worst = Math.max(...totals);
  return {
    'mean, ms': +meanOf(totals).toFixed(1),
    ...parts,
    'worst, ms': +worst.toFixed(1),
    'that frame': totals.indexOf(worst),
    'worst / mean': +(worst / meanOf(totals)).toFixed(2),
  };
}

function cpuRowOf(frames: Frame[]): object {
  const meanOfPart = (part: number): number => +meanOf(frames.map(({ parts }) => parts[part])).toFixed(1);
  return rowOf(
    frames.map(({ total }) => total),
    Object.fromEntries(PARTS.map((name, part) => [name, meanOfPart(part)])),
  );
}

const clockRowOf = (frames: Frame[]): object => rowOf(frames.map(({ clock }) => clock));

/**
 * Every run does the same work, so the least time of each frame leaves out what compiling, collecting and other
 * processes add. The plain figures are those of the last run, as they came. CPU time counts V8's other threads too,
 * which a player with a spare core does not wait for. The clock does not, but it needs an idle machine.
 */
export function framesTable(data, floorOf, frameCount: number, runCount: number): object {
  const tallies = new Set<string>();
  const runs = Array.from({ length: runCount }, () => {
    const scene = huntScene(data, floorOf, GUARDS, INTRUDERS);
    const frames = Array.from({ length: frameCount }, () => timeFrame(scene.play));
    tallies.add(Object.entries(scene.entered).join('; ').replaceAll(',', ' '));
    return frames;
  });
  if (tallies.size > 1) throw new Error('The runs differed');
  console.log(`Guards went into each state so often: ${[...tallies]}`);
  const least = runs[0].map((_, frame) => runs.map((run) => run[frame]).sort((a, b) => a.total - b.total)[0]);
  return {
    [`least of ${runCount} runs`]: cpuRowOf(least),
    plain: cpuRowOf(runs[runCount - 1]),
    'plain, by the clock': clockRowOf(runs[runCount - 1]),
    'first run': cpuRowOf(runs[0]),
    'first run, by the clock': clockRowOf(runs[0]),
  };
}
