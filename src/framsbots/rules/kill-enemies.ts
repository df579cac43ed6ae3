import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';

const isOutOfEnergy = ({ walker }: Actor): boolean => walker.energy <= 0;

/** An enemy with no energy left freezes or vanishes. */
export function killEnemies(arena: Arena): void {
  if (!arena.living.some(isOutOfEnergy)) return;
  for (const enemy of arena.living.filter(isOutOfEnergy)) {
    enemy.walker.die(arena.level.dead === 'freeze' ? 'frozen' : 'gone');
    enemy.hurting = enemy.tiring = enemy.heedless = false;
    arena.habitat.scents.delete(enemy.walker);
    arena.events.push({ type: 'death', actor: enemy.walker.index, position: enemy.position });
  }
  arena.living = arena.living.filter((enemy) => !isOutOfEnergy(enemy));
}
