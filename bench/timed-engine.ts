import { loadEngine } from '../src/creatures/engine.js';

/** ms. Unlike the clock, it does not count the time in which other programs run. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const mujoco = await loadEngine();

/** What the steps of `engine` have taken so far, ms. */
export let physicsTime = 0;

export const engine = {
  ...mujoco,
  mj_step(...args: Parameters<typeof mujoco.mj_step>): void {
    const start = cpuTime();
    mujoco.mj_step(...args);
    physicsTime += cpuTime() - start;
  },
};
