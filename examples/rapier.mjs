// A guard whose body is Rapier's hunts a thief round a wall. Rapier answers its sight, and the crowd only steers it.
import RAPIER from '@dimforge/rapier3d-compat';
import { Obstacles, World } from '@packhunt/core';
import { copyFixedColliders, rapierRaycast } from '@packhunt/core/rapier';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';

await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: -9.8, z: 0 });
physics.createCollider(RAPIER.ColliderDesc.cuboid(10, 0.5, 10).setTranslation(0, -0.5, 0));
const wall = physics.createCollider(RAPIER.ColliderDesc.cuboid(3, 1.5, 0.5).setTranslation(4, 1.5, 3));

// Rays must know whose body a collider is, or each agent would be hidden inside its own.
const owners = new Map();
const describe = (collider) => ({ owner: owners.get(collider.handle) });
const world = new World({ raycast: rapierRaycast(physics, { describe }) });

// A floor needs the level's shapes, and not only its rays.
const obstacles = new Obstacles();
copyFixedColliders(obstacles, physics);
const floor = Floor.fromObstacles({ obstacles }, { radius: 0.4 });
const crowd = new Crowd(world, floor);

function addCharacter(z, options) {
  const body = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.9, z).lockRotations());
  const agent = world.add({ position: body.translation(), data: body, ...options });
  owners.set(physics.createCollider(RAPIER.ColliderDesc.capsule(0.5, 0.4), body).handle, agent);
  world.beforeStep(() => agent.place(body.translation()));
  return agent;
}

const guard = addCharacter(-6, { team: 'guards', sight: { eye: { x: 0, y: 0.7, z: 0 } } });
const thief = addCharacter(5, { team: 'thieves' });
crowd.add(guard, { radius: 0.4, moves: false });
const squad = new Squad(world, floor, { members: [guard], crowd });
squad.on('stateChanged', ({ state, reason }) => console.log(`${world.time.toFixed(1)} s  ${reason}: ${state}`));

const push = ({ data: body }, { x, z }) => body.setLinvel({ x, y: body.linvel().y, z }, true);
let blocker;
while (world.time < 12) {
  push(thief, { x: thief.position.x < 4 ? 3 : 0, z: 0 });
  push(guard, crowd.velocityOf(guard));
  physics.step(); // first: Rapier's rays see a move only after its step
  world.step(physics.timestep);
  squad.update(physics.timestep);
  crowd.update(physics.timestep);
  blocker ??= guard.explain(thief).blocker;
}

console.log(blocker.data === wall); // → true
console.log(guard.sees(thief) && floor.distance(guard.position, thief.position) < 2); // → true
