// Runs in a page.
import RAPIER from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';

const at = (z: number) => ({ x: 0, y: 0, z });

export async function play(count: number) {
  const rooms = Array.from({ length: count }, (_, i) => {
    const world = new World();
    const isWalled = i % 3 === 0;
    if (isWalled) world.obstacles.addBox({ center: at(2), size: { x: 4, y: 4, z: 1 } });
    const guard = world.add({ team: 'guards', position: at(0), sight: {} });
    const thief = world.add({ team: 'thieves', position: at(5) });
    for (let j = 0; j < i % 50; j++) world.add({ team: 'guards', position: at(-j), sight: {} });
    return { world, guard, thief, isWalled };
  });
  for (const { world } of rooms) world.step(0.1);

  await RAPIER.init();
  const physics = new RAPIER.World({ x: 0, y: -9.8, z: 0 });
  const ball = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic());
  physics.createCollider(RAPIER.ColliderDesc.ball(1), ball);
  physics.step();

  for (const { world } of rooms) world.step(0.1);
  return {
    onWasm: rooms.filter(({ world }) => world.kernel === 'wasm').length,
    right: rooms.filter(({ guard, thief, isWalled }) => guard.sees(thief) !== isWalled).length,
    hasFallen: ball.translation().y < 0,
  };
}
