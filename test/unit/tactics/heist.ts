import { routeSound, Squad } from '@packhunt/core/tactics';
import { addGuard, at, CLOSET_DOOR, HOUSE, levelOf, obey } from './levels.js';

export const FAR_AWAY = at(500, 500, 1);

/** Steps a world and its squad, moves the members, and returns every order that was given. */
export function play({ world, floor, squad }, seconds, eachStep = () => {}) {
  const orders = [];
  for (let step = 0; step < Math.round(seconds * 10); step++) {
    eachStep(step);
    world.step(0.1);
    squad.update(0.1);
    for (const guard of squad.members) {
      orders.push(squad.orderFor(guard));
      obey(floor, guard, squad.orderFor(guard), 0.3);
    }
  }
  return orders;
}

/** Three guards in the house: one looks east along the north hall, and two stand in the south hall. */
export function heist(options = {}, senses = {}) {
  const { world, floor } = levelOf(HOUSE, { doors: [CLOSET_DOOR] });
  routeSound(world, floor);
  const guards = [
    addGuard(world, 2.5, 2.5, { forward: at(1, 0), ...senses }),
    addGuard(world, 4.5, 8.5, senses),
    addGuard(world, 16.5, 8.5, senses),
  ];
  const thief = world.add({ team: 'thieves', position: FAR_AWAY, body: { radius: 0.3 } });
  const squad = new Squad(world, floor, { members: guards, ...options });
  const stories = guards.map(() => []);
  squad.on('stateChanged', ({ agent, state, reason }) => stories[guards.indexOf(agent)]?.push(`${state}: ${reason}`));
  const states = () => guards.map((guard) => squad.orderFor(guard)?.state);
  return { world, floor, guards, thief, squad, stories, states };
}

/** The thief shows itself to the first guard for a moment, and is gone. */
export function raiseAlarm(scene) {
  scene.thief.teleport(at(11, 2.5, 1));
  play(scene, 0.2);
  scene.thief.teleport(FAR_AWAY);
}
