// Type-checked in a user's project. Each expected error shows that an entry point's types are more than `any`.
import type { World as PhysicsWorld } from '@dimforge/rapier3d-compat';
import { type Agent, World } from 'packhunt';
import { BUILT_IN_CREATURES, loadEngine, trial } from 'packhunt/creatures';
import { BUILT_IN_LEVELS, Game, playOut } from 'packhunt/framsbots';
import { grow } from 'packhunt/genetics';
import { rapierRaycast } from 'packhunt/rapier';
import { addObstacles, follow } from 'packhunt/three';
import { Object3D, Vector3 } from 'three';

declare const physics: PhysicsWorld;

const world = new World({ raycast: rapierRaycast(physics) });
const guard: Agent = world.add({ team: 'guards', position: new Vector3(), sight: { range: 30, fov: 110 } });
addObstacles(world, new Object3D());
follow(world, guard, new Object3D());
world.on('spotted', ({ agent, target }) => agent.recall(target)?.position.x);
if (!guard.sees(guard.target)) guard.recall(guard.target);

const engine = await loadEngine();
trial(engine, BUILT_IN_CREATURES[0]).speed.toFixed();
playOut(new Game(engine, { level: BUILT_IN_LEVELS[0] }), { player: 'bot', seconds: 1 }).hash.toUpperCase();
grow('XX').parts.map(String);

// @ts-expect-error
world.step('1');
// @ts-expect-error
follow(world, guard, 'mesh');
// @ts-expect-error
rapierRaycast('physics');
// @ts-expect-error
grow(1);
// @ts-expect-error
trial('engine', BUILT_IN_CREATURES[0]);
// @ts-expect-error
new Game(engine, { level: 'open-field' });
