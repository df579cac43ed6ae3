import { type AgentOptions, World } from 'packhunt';
import { SIGHT } from './city.js';
import type { Contender } from './contender.js';
import type { Scene } from './scenes.js';

/** The whole library: placing, sight, memory, targets and listeners. */
export function packhunt(scene: Scene, more: Partial<AgentOptions> = {}): Contender & { world: World } {
  const { actors, movers } = scene;
  const world = new World();
  if (scene.isMesh) world.obstacles.addMesh(scene.mesh);
  else for (const box of scene.boxes ?? []) world.obstacles.addBox(box);
  const moving = movers.map((box) => world.obstacles.addBox(box));
  const agents = actors.map((actor) => world.add({ ...actor, sight: SIGHT, ...more }));
  let sightings = 0;
  world.on('spotted', () => sightings++);
  world.on('lost', () => sightings--);
  return {
    world,
    step() {
      for (let i = 0; i < moving.length; i++) moving[i].update({ center: movers[i].center });
      for (let i = 0; i < agents.length; i++) agents[i].place(actors[i].position, actors[i].forward);
      world.step(1 / 60);
      return sightings;
    },
  };
}
