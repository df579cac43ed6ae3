import type { Vector } from 'packhunt';
import { distance, length, way } from './ground.js';
import type { Tank } from './tank.js';

/** What the player asks for in one step, whatever the device. */
export interface Orders {
  /** A direction. Its length, up to 1, is the throttle. */
  drive?: Vector;
  /** A spot. Without it, the turret picks its own mark. */
  aim?: Vector;
  fire?: boolean;
}

/** The turret picks no enemy farther than this, m. */
const AUTO_AIM_RANGE = 21;

/** The nearest enemy that a shell can reach. */
function pickMark(player: Tank, enemies: Tank[]): Tank | undefined {
  const away = (enemy: Tank): number => distance(player.position, enemy.position);
  return enemies
    .filter((enemy) => away(enemy) < AUTO_AIM_RANGE && player.lineOfFire(enemy.position)?.owner === enemy.agent)
    .sort((a, b) => away(a) - away(b))[0];
}

export function obey(player: Tank, { drive, aim, fire }: Orders, enemies: Tank[], seconds: number): void {
  if (drive) player.drive(drive, Math.min(1, length(drive)), seconds);
  const mark = aim ?? pickMark(player, enemies)?.position;
  const isOnMark = player.aim(mark ? way(player.position, mark) : player.hull, seconds);
  if (fire && isOnMark) player.fire();
}
