import { huntScene, PARTS } from './hunt.js';

const GUARDS = 1000;
const INTRUDERS = 4;

const sumOf = (values: number[]): number => values.reduce((a, b) => a + b);
const meanOf = (values: number[]): number => sumOf(values) / values.length;

/**
 * Every run does the same work, so the least time of each frame leaves out what compiling, collecting and other
 * processes add. The plain figures are those of the last run, as they came.
 */
export function framesTable(data, floorOf, frameCount: number, runCount: number): object {
  const tallies = new Set<string>();
  const runs = Array.from({ length: runCount }, () => {
    const scene = huntScene(data, floorOf, GUARDS, INTRUDERS);
    const frames = Array.from({ length: frameCount }, scene.play);
    tallies.add(Object.entries(scene.entered).join('; ').replaceAll(',', ' '));
    return frames;
  });
  if (tallies.size > 1) throw new Error('The runs differed');
  console.log(`Guards went into each state so often: ${[...tallies]}`);
  const least = runs[0].map((_, frame) => runs.map((run) => run[frame]).sort((a, b) => sumOf(a) - sumOf(b))[0]);
  const rowOf = (frames: number[][]) => {
    const totals = frames.map(sumOf);
    const worst = Math.max(...totals);
    return {
      'mean, ms': +meanOf(totals).toFixed(1),
      ...Object.fromEntries(PARTS.map((name, part) => [name, +meanOf(frames.map((each) => each[part])).toFixed(1)])),
      'worst, ms': +worst.toFixed(1),
      'that frame': totals.indexOf(worst),
      'worst / mean': +(worst / meanOf(totals)).toFixed(2),
    };
  };
  return { [`least of ${runCount} runs`]: rowOf(least), plain: rowOf(runs[runCount - 1]) };
}
