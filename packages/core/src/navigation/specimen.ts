import { specimenOf } from '../state/specimens.js';
import type { Agent } from '../world/agent.js';
import { makeTinyWorld, type World } from '../world/world.js';
import { Floor } from './floor/floor.js';

export interface TinyLevel {
  world: World;
  floor: Floor;
  guard: Agent;
  /** Behind the pillar. */
  hideout: { x: number; y: number; z: number };
}

function makeTinyLevel(): TinyLevel {
  const world = specimenOf(makeTinyWorld);
  const floor = Floor.fromTiles({ columns: 3, rows: 3, isSolid: (column, row) => column === 1 && row === 1 });
  return { world, floor, guard: world.agents[0], hideout: { x: 2.5, y: 0.5, z: 2.5 } };
}

/** Where the specimens of tactics stand: a walk round a pillar. */
export const tinyLevel = (): TinyLevel => specimenOf(makeTinyLevel);
