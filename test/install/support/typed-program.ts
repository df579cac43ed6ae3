// Type-checked in a user's project. Each expected error shows that an entry point's types are more than `any`.
import type { World as PhysicsWorld } from '@dimforge/rapier3d-compat';
import { type Agent, loadWorld, type RayTest, saveWorld, World } from 'packhunt';
import { BUILT_IN_CREATURES, loadEngine, trial } from 'packhunt/creatures';
import { BUILT_IN_LEVELS, Game, playOut, unpackLink } from 'packhunt/framsbots';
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

const raycast: RayTest = ({ ignore }) => ({ distance: 1, owner: ignore?.target });
new World({ raycast }).raycast(guard.eye, guard.position)?.owner?.id.toFixed();

const typed = new World<{ threat: number }>({ raycast: rapierRaycast(physics) });
const brute = typed.add({ team: 'brutes', position: guard.position, data: { threat: 5 } });
brute.configure({ targeting: { score: ({ target }) => target.data.threat } });
typed.on('signalSent', ({ signal }) => signal.to.visible[0].data.threat);
follow(typed, brute, new Object3D());
loadWorld<string>(saveWorld(typed)).agents[0].data.trim();

const engine = await loadEngine();
trial(engine, BUILT_IN_CREATURES[0]).speed.toFixed();
playOut(new Game(engine, { level: BUILT_IN_LEVELS[0] }), { player: 'bot', seconds: 1 }).hash.toUpperCase();
(await unpackLink('#'))?.level?.name.trim();
grow('XX').parts.map(String);

// @ts-expect-error
world.step('1');
// @ts-expect-error
typed.add({ team: 'brutes', position: guard.position });
// @ts-expect-error
guard.position.x += 1;
// @ts-expect-error
guard.settings.memory.span = 1;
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
