import { distance, Random } from '@packhunt/core/math';
import { floorOf, walkersOn } from './contenders.js';

const SECONDS = 20;
const PLAYER_SPEED = 4;

/** CPU milliseconds a step for walkers from all over a map, each sent after a running player in every step. */
export function chaseCost(map, count, body, step) {
  const floor = floorOf(map);
  const random = new Random(1);
  const places = floor.places();
  let player = places[places.length >> 1];
  const joined = places.filter((place) => distance(floor.nearestReachable(player, place), place) < 0.01);
  const starts = Array.from({ length: count }, () => joined.splice(random.index(joined.length), 1)[0]);
  const horde = walkersOn(floor, starts, body);
  const agent = horde.world.add({ team: 'player', position: player });
  let [goal, micros] = [player, 0];
  for (let frame = 0; frame < SECONDS / step; frame++) {
    if (floor.distance(player, goal) < 1) goal = starts[random.index(count)];
    player = floor.moveToward(player, goal, PLAYER_SPEED * step);
    agent.place(player);
    const began = process.cpuUsage();
    for (let i = 0; i < count; i++) horde.goTo(i, player);
    horde.step(step);
    const { user, system } = process.cpuUsage(began);
    micros += user + system;
  }
  return micros / 1000 / (SECONDS / step);
}
