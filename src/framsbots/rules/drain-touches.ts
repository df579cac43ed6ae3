import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Walker } from '../../creatures/walker.js';
import type { Arena } from '../arena.js';
import type { Balance } from '../balance.js';
import type { Level } from '../level.js';

export const crashDrainIn = ({ mode }: Level, { crashDrain, crashFactor }: Balance): number =>
  mode === 'hunt' ? crashFactor * crashDrain : crashDrain;

function drainOf(walker: Walker, other: Walker, { player, actors, balance, level }: Arena): number {
  if (walker === player.walker) return other.state === 'alive' ? balance.biteDrain : balance.frostDrain;
  const isCrash = other !== player.walker && (actors[walker.index].heedless || actors[other.index].heedless);
  return isCrash ? crashDrainIn(level, balance) : 0;
}

/** Enemies, living or frozen, drain whoever touches them. The player harms no one. */
export function drainTouches(arena: Arena): void {
  for (const actor of arena.actors) {
    const { walker } = actor;
    let drain = 0;
    if (walker.state === 'alive') for (const other of walker.touching) drain += drainOf(walker, other, arena);
    walker.energy -= drain / TICKS_PER_SECOND;
    actor.hurting = drain > 0;
  }
}
