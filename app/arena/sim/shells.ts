import type { Battleground, Shell } from './battleground.js';
import { SHOT } from './field.js';
import { along } from './ground.js';
import type { Tank } from './tank.js';

/** A hit on an enemy that is after nobody counts this many times. */
const AMBUSH_DAMAGE = 2;

/** Moves a shell by a ray, so that it cannot skip a wall. Returns whether it is still flying. */
export function fly(ground: Battleground<Tank>, shell: Shell<Tank>, seconds: number): boolean {
  const { world, field, events } = ground;
  const { gunner } = shell;
  const next = along(shell.position, shell.direction, gunner.model.shellSpeed * seconds);
  const hit = world.raycast(shell.position, next, { ignore: gunner.agent, ...SHOT });
  shell.position = hit?.point ?? next;
  if (!hit && Math.max(Math.abs(next.x), Math.abs(next.z)) < field.size / 2) return true;

  if (hit?.owner && hit.owner.team !== gunner.agent.team) {
    strike(ground, hit.owner.data, shell);
  } else {
    events.push({ type: 'missed', position: shell.position });
    // A sound with no maker gives nobody away, so the player can lure a tank with it.
    if (gunner.agent.team === 'player') world.sound({ position: along(shell.position, shell.direction, -1) });
  }
  return false;
}

function strike({ world, events }: Battleground<Tank>, tank: Tank, { gunner, origin }: Shell<Tank>): void {
  const isAmbush = tank.agent.team === 'enemies' && !tank.agent.target;
  tank.armour = Math.max(0, tank.armour - (isAmbush ? AMBUSH_DAMAGE : 1));
  events.push({ type: 'struck', tank, isAmbush });
  if (tank.armour > 0) {
    world.hit({ victim: tank.agent, attacker: gunner.agent, position: origin });
  } else {
    world.remove(tank.agent);
    events.push({ type: 'destroyed', tank });
  }
}
