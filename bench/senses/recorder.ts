// What a recorder adds to a step, and what it holds.
import { Recorder } from 'packhunt/recorder';
import { TICK, walking } from './contender.js';
import { packhunt } from './ours.js';
import type { SceneKind } from './scenes.js';
import { type Row, whole } from './text.js';
import { cpuMilliseconds } from './timing.js';

const SECONDS = 8;
const STEPS = SECONDS / TICK;

/**
 * Two like worlds take the same steps in turn, so both meet the same scene and the same machine. The times are totals
 * over whole turns of the recorder's ring, which counts its keyframes in.
 */
export function recorderRows({ title, make }: SceneKind, rounds: number, agents = 200): Row[] {
  const [recorded, plain] = [0, 1].map(() => {
    const scene = make(agents);
    const contender = packhunt(scene);
    return { world: contender.world, job: walking(scene, contender), milliseconds: 0 };
  });
  const recorder = new Recorder(recorded.world, { seconds: SECONDS });
  for (let step = -STEPS; step < rounds * STEPS; step++) {
    for (const side of step % 2 ? [recorded, plain] : [plain, recorded]) {
      side.job.prepare?.();
      const milliseconds = cpuMilliseconds(side.job.run);
      if (step >= 0) side.milliseconds += milliseconds;
    }
  }
  const added = Math.round(100 * (recorded.milliseconds / plain.milliseconds - 1));

  const { length } = recorder.read().save();
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  return [
    [`What a \`Recorder\` adds to a step of ${whole(agents)} agents: ${title}`, `${added}%`],
    [
      `What it holds for ${SECONDS} s at 60 steps a second, and their file`,
      `${megabytes(recorder.bytes)} and ${megabytes(length)} MB`,
    ],
  ];
}
