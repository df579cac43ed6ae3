import type { Arena } from '../arena.js';

/** A player out of energy loses a life, even if the last enemy dies with it. With no enemy left, the level is won. */
export function judgeOutcome(arena: Arena): void {
  const { player, events } = arena;
  if (player.walker.energy <= 0) {
    player.walker.energy = 0;
    arena.lives--;
    arena.status = 'lost';
    events.push({ type: 'death', actor: player.walker.index, position: player.position }, { type: 'lost' });
  } else if (arena.living.length === 0) {
    arena.status = 'won';
    events.push({ type: 'won' });
  }
}
