import { Battle, STEP } from '../../../../app/arena/sim/battle.js';
import { TANK_RADIUS } from '../../../../app/arena/sim/field.js';
import { along, distance, rightOf, spot, way } from '../../../../app/arena/sim/ground.js';
import { GUNNER } from '../../../../app/arena/sim/models.js';

/** A gunner for each round, on a wide field. One with a single point stands there, facing +z. */
export function battleOf({ start, rounds, walls = [], hedges = [], model = GUNNER }) {
  const battle = new Battle({ field: { size: 64, start, rounds, walls, hedges }, waves: [rounds.map(() => model)] });
  battle.player.armour = 1000;
  return battle;
}

/** Metres by which a tank at this spot would be in a wall or the fence. */
export function depthInCover({ size, walls }, { x, z }) {
  const gapTo = (wall) =>
    Math.hypot(Math.max(0, Math.abs(x - wall.x) - wall.width / 2), Math.max(0, Math.abs(z - wall.z) - wall.depth / 2));
  return TANK_RADIUS - Math.min(size / 2 - Math.abs(x), size / 2 - Math.abs(z), ...walls.map(gapTo));
}

/** Steps until `isDone`, and returns whether that came within the time. */
export function play(battle, seconds, isDone = () => false, orders = () => ({})) {
  for (let step = 0; step < seconds / STEP; step++) {
    battle.step(orders());
    if (isDone()) return true;
  }
  return false;
}

export const hasFired = (battle, tank) => battle.events.some((event) => event.type === 'fired' && event.tank === tank);

/** A player who goes for the nearest enemy, and with `weaves` keeps moving across its line of fire. */
export function fighter(battle, weaves) {
  const { player, floor, world } = battle;
  const toward = (goal) => way(player.position, floor.moveToward(player.position, goal, 2));
  return () => {
    const away = (tank) => distance(tank.position, player.position);
    const [foe] = battle.enemies.map(({ tank }) => tank).sort((a, b) => away(a) - away(b));
    if (!foe) return { drive: toward(spot(0, 21)) };
    if (away(foe) > 17 || player.lineOfFire(foe.position)?.owner !== foe.agent) {
      return { drive: toward(foe.position) };
    }
    const aim = along(foe.position, foe.agent.velocity, away(foe) / player.model.shellSpeed);
    const across = rightOf(
      world.time % 3 < 1.5 ? way(player.position, foe.position) : way(foe.position, player.position),
    );
    return { aim, fire: true, drive: weaves ? across : undefined };
  };
}
