// A user's program. It mixes entry points, so it fails if a tool gives each of them its own copy of the library.
import { World } from '@packhunt/core';
import { Recorder } from '@packhunt/core/recorder';

export function play(): string[] {
  const world = new World();
  const recorder = new Recorder(world);
  const told: string[] = [];
  world.on('spotted', () => told.push('spotted'));
  world.add({ team: 'guards', position: { x: 0, y: 1, z: 0 }, sight: { range: 30 } });
  world.add({ team: 'thieves', position: { x: 0, y: 1, z: 10 } });
  world.step(1 / 60);
  if (recorder.read().save().length > 0) told.push('recorded');
  return told;
}

// @ts-expect-error: this would pass if the library's types had come out as `any`.
export const mistake = () => new World().step('soon');
