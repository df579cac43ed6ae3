import { distance } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { pointOf } from '../tactics/level.js';
import { walkersOn } from './contenders.js';

/** Sends a walker along each of a level's routes, all at once. Gives the share that get there, and when the last does. */
export function walkRoutes({ navmesh, routes }, body, step) {
  const [starts, goals] = [0, -1].map((end) => routes.map(({ points }) => pointOf(points.at(end))));
  const walkers = walkersOn(Floor.fromMesh(navmesh), starts, body);
  for (const [i, goal] of goals.entries()) walkers.goTo(i, goal);
  const most = 30 + (3 * Math.max(...routes.map(({ metres }) => metres))) / body.speed;
  // Some goals lie closer together than two bodies can.
  const countThere = () => goals.filter((goal, i) => distance(walkers.positionOf(i), goal) < 5 * body.radius).length;
  let seconds = 0;
  for (; seconds < most && countThere() < goals.length; seconds++)
    for (let frame = 0; frame < Math.round(1 / step); frame++) walkers.step(step);
  return { 'arrived, %': (100 * countThere()) / goals.length, seconds };
}
