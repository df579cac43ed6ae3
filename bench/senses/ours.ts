import { type Agent, type AgentChanges, type AgentOptions, World } from 'packhunt';
import { SIGHT } from './city.js';
import { type Contender, TICK } from './contender.js';
import { GUARD } from './guard.js';
import type { Scene } from './scenes.js';

export interface Setup {
  /** Parts that replace the scene's own, for the agent of each index. */
  settings?: (index: number) => AgentChanges;
}

export interface Ours extends Contender {
  world: World;
  agents: Agent[];
  optionsOf(index: number): AgentOptions;
}

/** The whole library: placing, sight, memory, targets and listeners. */
export function packhunt(scene: Scene, { settings }: Setup = {}): Ours {
  const world = new World();
  const { actors, movers, boxes, walking, intruders = 0 } = scene;
  if (boxes) for (const box of boxes) world.obstacles.addBox(box);
  else world.obstacles.addMesh(scene.mesh);
  const moving = movers.map((box) => world.obstacles.addBox(box));
  const viewer = scene.hasGuards ? GUARD : { sight: SIGHT };
  const optionsOf = (i: number): AgentOptions => ({
    ...actors[i],
    ...(i < actors.length - intruders ? viewer : { body: GUARD.body }),
    ...settings?.(i),
  });
  const agents = actors.map((_, i) => world.add(optionsOf(i)));
  const placed = walking?.map((i) => agents[i]) ?? agents;
  const poses = walking?.map((i) => actors[i]) ?? actors;
  let sightings = 0;
  world.on('spotted', () => sightings++);
  world.on('lost', () => sightings--);
  return {
    world,
    agents,
    optionsOf,
    step(seconds = TICK) {
      for (let i = 0; i < moving.length; i++) moving[i].update({ center: movers[i].center });
      for (let i = 0; i < placed.length; i++) placed[i].place(poses[i].position, poses[i].forward);
      world.step(seconds);
      return sightings;
    },
  };
}
