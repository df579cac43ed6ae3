import type { Arena } from '../arena.js';

/** Whoever walks off a teleport edge comes in at the opposite one. The player's goal comes along. */
export function crossEdges(arena: Arena): void {
  const { edge, size } = arena.level;
  if (edge !== 'teleport') return;
  for (const actor of arena.actors) {
    const { position, state, index } = actor.walker;
    if (state !== 'alive' || Math.max(Math.abs(position.x), Math.abs(position.z)) <= size / 2) continue;
    const from = actor.position;
    const x = -size * Math.round(position.x / size);
    const z = -size * Math.round(position.z / size);
    // Every map has a rim at ground level, so the height stays.
    actor.walker.teleport({ x, y: 0, z });
    if (actor === arena.player && arena.goal) arena.goal = { x: arena.goal.x + x, z: arena.goal.z + z };
    arena.events.push({ type: 'teleport', actor: index, from, position: actor.position });
  }
}
