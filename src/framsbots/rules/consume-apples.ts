import { distance } from '@packhunt/core/math';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Apple, Arena } from '../arena.js';

function isInReach({ position }: Apple, { player, balance }: Arena): boolean {
  const { parts } = player.walker.body;
  for (let at = 0; at < parts.length; at += 3) {
    if (distance(position, { x: parts[at], y: parts[at + 1], z: parts[at + 2] }) <= balance.appleReach) return true;
  }
  return false;
}

/** Apples rot, or the player eats them. When one is gone, energy beyond the player's full store buys a life. */
export function consumeApples(arena: Arena): void {
  const { player, balance, events } = arena;
  for (const apple of arena.apples) {
    apple.energy -= balance.appleRot / TICKS_PER_SECOND;
    const eaten = apple.energy > 0 && isInReach(apple, arena);
    if (apple.energy > 0 && !eaten) continue;
    if (eaten) player.walker.energy += apple.energy;
    arena.apples = arena.apples.filter((other) => other !== apple);
    arena.habitat.scents.delete(apple);
    events.push({ type: eaten ? 'apple-eaten' : 'apple-rotted', apple: apple.id, position: { ...apple.position } });
    if (player.walker.energy > player.fullEnergy) {
      player.walker.energy -= player.fullEnergy;
      arena.lives++;
      events.push({ type: 'extra-life' });
    }
  }
}
