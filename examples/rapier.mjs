// Sight answered by a Rapier world: a crate falls between a guard and a thief.
import RAPIER from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';
import { rapierRaycast } from '@packhunt/core/rapier';

await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: -9.8, z: 0 });
physics.createCollider(RAPIER.ColliderDesc.cuboid(20, 0.5, 20).setTranslation(0, -0.5, 0));
const crate = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 8, 5));
physics.createCollider(RAPIER.ColliderDesc.cuboid(1, 1, 1), crate);

// Rays must know whose body a collider is, or each agent would be hidden inside its own.
const owners = new Map();
const describe = (collider) => ({ owner: owners.get(collider.handle) });
const world = new World({ raycast: rapierRaycast(physics, { describe }) });

function addCharacter(z, options) {
  const body = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.9, z).lockRotations());
  const agent = world.add({ position: body.translation(), ...options });
  owners.set(physics.createCollider(RAPIER.ColliderDesc.capsule(0.5, 0.4), body).handle, agent);
  world.beforeStep(() => agent.place(body.translation()));
  return agent;
}

const guard = addCharacter(0, { team: 'guards', sight: { eye: { x: 0, y: 0.7, z: 0 } } });
const thief = addCharacter(10, { team: 'thieves' });
for (const event of ['spotted', 'lost']) {
  world.on(event, () => console.log(`${world.time.toFixed(2)} s  ${guard.explain(thief).text}`));
}

while (world.time < 3) {
  physics.step(); // first: Rapier's rays see a move only after its step
  world.step(physics.timestep);
}

console.log(guard.explain(thief).blocker.data.parent() === crate); // → true
