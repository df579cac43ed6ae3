import { saveWorld, World } from '@packhunt/core';
import * as adapter from '@packhunt/core/react';
import {
  DebugSenses,
  useAgent,
  useAgentEvent,
  useAgentValue,
  useCrowd,
  useFloor,
  useObstacles,
  useSquad,
  useSquadMember,
  useWalker,
  useWorld,
  useWorldEvent,
  WorldProvider,
} from '@packhunt/core/react';
import * as fiber from '@react-three/fiber';
import { transformSync } from 'esbuild';
import React, { createElement as h, StrictMode, Suspense, useEffect, useRef } from 'react';
import * as THREE from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { blocksOf } from '../../../examples/snippets.mjs';
import { at, ORIGIN } from '../../unit/world/stage.js';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
const act = (work) => (React.act ?? React.unstable_act)(async () => void work());
fiber.extend(THREE);

/** Fiber's real reconciler and frame loop, in Strict Mode, with a renderer that draws nothing. */
async function canvas() {
  const world = new World();
  const root = fiber.createRoot({});
  const gl = { render() {}, setSize() {}, setPixelRatio() {} };
  await root.configure({ gl, frameloop: 'never', dpr: 1, size: { width: 1, height: 1, top: 0, left: 0 } });
  let store: ReturnType<typeof root.render>;
  let time = 0;
  const render = (element) => act(() => (store = root.render(h(StrictMode, null, element))));
  // React 19 runs effects twice only in what is mounted after Strict Mode itself.
  await render(null);
  onTestFinished(() => render(null));
  return {
    world,
    scene: store.getState().scene,
    render,
    show: (children, props) => render(h(WorldProvider, { world, ...props }, ...children)),
    async frames(count, seconds = 0.05) {
      for (let i = 0; i < count; i++) {
        time += seconds;
        await act(() => store.getState().advance(time));
      }
    },
  };
}

function Actor({ z = 0, model = 'first', onRender, ...options }) {
  const ref = useRef(null);
  const agent = useAgent(ref, options);
  onRender?.(agent);
  return model && h('group', { ref, key: model, name: options.team, position: [0, 0, z] });
}

function Wall({ z, ...options }) {
  const ref = useRef(null);
  useObstacles(ref, options);
  return h(
    'mesh',
    { ref, name: 'wall', position: [0, 0, z] },
    h('boxGeometry', { attach: 'geometry', args: [2, 2, 2] }),
  );
}

const guard = (props) => h(Actor, { team: 'guards', sight: { range: 30 }, ...props });
const thief = (props) => h(Actor, { team: 'thieves', z: 10, ...props });

it('keeps one of everything in Strict Mode, and leaves nothing behind', async () => {
  const { world, scene, show, frames } = await canvas();
  let [mounts, spottings] = [0, 0];
  function Listener() {
    useEffect(() => void mounts++, []);
    useWorldEvent('spotted', () => spottings++);
    return null;
  }
  await show([guard(), thief(), h(Wall, { z: 20 }), h(Listener), h(DebugSenses)]);
  await frames(4);
  expect([mounts, spottings, world.agents.length, world.obstacles.size]).toEqual([2, 1, 2, 1]);
  expect(world.time).toBeCloseTo(0.2);
  const helpers = () => scene.children.filter((child) => child.isSensesHelper);
  expect(helpers().map(({ children }) => children[1].count > 0)).toEqual([true]);

  await show([]);
  expect([world.agents, world.obstacles.size, helpers()]).toEqual([[], 0, []]);
  world.add({ team: 'guards', position: ORIGIN, sight: {} });
  world.add({ team: 'thieves', position: at(0, 0, 3) });
  await frames(1);
  expect(spottings).toBe(1);
});

it('renders nothing in a frame, unless a selected value changes', async () => {
  const { world, scene, show, frames } = await canvas();
  const shown = [];
  function Watcher() {
    const ref = useRef(null);
    const agent = useAgent(ref, { team: 'guards', sight: { range: 30 } });
    shown.push(useAgentValue(agent, ({ visible }) => visible)?.length);
    return h('group', { ref });
  }
  await show([h(Watcher), thief({ onRender: () => shown.push('thief') }), h(Wall, { z: 40, dynamic: true })]);
  await frames(1);
  expect(shown.splice(0).at(-1)).toBe(1);
  const { position } = scene.getObjectByName('thieves');
  for (let i = 0; i < 60; i++) {
    position.z += 0.1;
    await frames(1);
  }
  expect([shown, world.agents[1].position.z]).toEqual([[], expect.closeTo(16)]);
  position.z = -5;
  await frames(10);
  // Strict Mode calls a component twice for each render.
  expect(shown).toEqual([0, 0]);
});

it('does not loop on a value that is never the same twice', async () => {
  const { show, frames } = await canvas();
  let renders = 0;
  function Careless() {
    const ref = useRef(null);
    useAgentValue(useAgent(ref, { team: 'guards' }), () => new Map());
    if (++renders > 100) throw new Error('It loops');
    return h('group', { ref });
  }
  await show([h(Careless)]);
  renders = 0;
  await frames(3);
  expect(renders).toBe(6);
});

it('reconfigures the same agent when options change, and resets what is no longer given', async () => {
  const { world, show, frames } = await canvas();
  await show([guard({ sight: { range: 30, fov: 40 }, hearing: {}, visibility: 0.5, data: 'a' }), thief()]);
  await frames(1);
  const [agent, other] = world.agents;
  await show([guard({ sight: { range: 5 }, data: 'b', follow: { offset: at(0, 1, 0) } }), thief()]);
  await frames(1);
  expect(world.agents[0]).toBe(agent);
  expect(agent.settings).toMatchObject({ sight: { range: 5, fov: 110 }, hearing: undefined, visibility: 1 });
  expect([agent.data, agent.position.y, agent.sees(other), !!agent.recall(other)]).toEqual(['b', 1, false, true]);

  agent.configure({ sight: { range: 12 } });
  await show([guard({ sight: { range: 5 } }), thief()]);
  expect(agent.settings.sight.range).toBe(12);
});

it('waits for an object that comes late, and follows the one that replaces it', async () => {
  const { world, show, frames } = await canvas();
  await show([thief({ model: null })]);
  await frames(1);
  expect(world.agents).toEqual([]);
  await show([thief()]);
  const [agent] = world.agents;
  expect(agent.position.z).toBe(10);
  await show([thief({ model: null })]);
  await show([thief({ model: 'second', z: 4 })]);
  await frames(1);
  expect([world.agents[0] === agent, agent.position.z, agent.velocity.z]).toEqual([true, 4, 0]);
});

it('moves everything to a new world', async () => {
  const { world, show, frames } = await canvas();
  const children = [guard(), thief(), h(Wall, { z: 20 })];
  await show(children);
  const next = new World();
  await show(children, { world: next });
  await frames(1);
  expect([world.agents.length, world.obstacles.size, next.obstacles.size]).toEqual([0, 0, 1]);
  expect(next.agents[0].visible).toEqual([next.agents[1]]);
});

it("updates obstacles after their component's render, or before each step if they are dynamic", async () => {
  const { world, scene, show, frames } = await canvas();
  const ahead = () => world.raycast(ORIGIN, at(0, 0, 50))?.distance;
  await show([h(Wall, { z: 10 })]);
  await show([h(Wall, { z: 20 })]);
  expect(ahead()).toBeCloseTo(19);
  await show([h(Wall, { z: 20, passes: 1 })]);
  expect(ahead()).toBeUndefined();
  await show([h(Wall, { z: 20, dynamic: true })]);
  scene.getObjectByName('wall').position.z = 5;
  await frames(1);
  expect(ahead()).toBeCloseTo(4);
});

it('follows meshes that move, come or go between renders, and looks at no others', async () => {
  const { world, scene, show, frames } = await canvas();
  const ahead = () => world.raycast(ORIGIN, at(0, 0, 50))?.distance;
  const asked = [];
  await show([h(Wall, { z: 20, each: ({ name }) => void asked.push(name) })]);
  const wall = scene.getObjectByName('wall');
  const crates = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), undefined, 1).translateZ(-5);
  const after = async (change) => {
    asked.length = 0;
    change();
    await frames(1);
    return [Math.round(ahead()), asked.length];
  };
  expect(await after(() => wall.position.setZ(15))).toEqual([14, 1]);
  expect(await after(() => wall.add(crates))).toEqual([9, 2]);
  expect(await after(() => {})).toEqual([9, 0]);
  crates.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0, 0, -5));
  expect(await after(() => (crates.instanceMatrix.needsUpdate = true))).toEqual([4, 1]);
  expect(await after(() => wall.remove(crates))).toEqual([14, 1]);
  await show([h(Wall, { z: 20, dynamic: false })]);
  expect(await after(() => wall.position.setZ(5))).toEqual([14, 0]);
});

it('keeps its speed through renders, with a Vector3 written inline or an offset that changes', async () => {
  const { world, scene, show, frames } = await canvas();
  const speeds = [];
  for (const y of [1, 1, 1, 0.9]) {
    await show([thief({ follow: { offset: new THREE.Vector3(0, y, 0) } })]);
    await frames(+(speeds.length === 0));
    scene.getObjectByName('thieves').position.z += 0.1;
    await show([thief({ follow: { offset: new THREE.Vector3(0, y, 0) } })]);
    await frames(1);
    speeds.push(world.agents[0].velocity.z);
  }
  expect(speeds).toEqual(Array(4).fill(expect.closeTo(2)));
});

it('keeps an agent and its memories when a Suspense hides it and shows it again', async () => {
  const { world, show, frames } = await canvas();
  let finish: () => void;
  let loading: Promise<void> | undefined;
  function Model() {
    if (loading) throw loading;
    return null;
  }
  const level = () => [h(Suspense, { fallback: null }, guard(), h(Model)), thief()];
  await show(level());
  await frames(1);
  const [agent, other] = world.agents;
  loading = new Promise((resolve) => (finish = resolve));
  await show(level());
  loading = undefined;
  await act(finish);
  await show(level());
  expect([world.agents.length, agent.removed, !!agent.recall(other)]).toEqual([2, false, true]);
});

it("calls the latest listener, with its own agent's events alone", async () => {
  const { show, frames } = await canvas();
  const heard = [];
  function Sentry({ name }) {
    const ref = useRef(null);
    useAgentEvent(useAgent(ref, { team: 'guards', sight: {} }), 'spotted', () => heard.push(name));
    return h('group', { ref });
  }
  for (const name of ['old', 'new']) await show([h(Sentry, { name }), guard(), thief()]);
  await frames(2);
  expect(heard).toEqual(['new']);
});

it('pauses, limits a long frame, and keeps a world of its own', async () => {
  const { show, frames } = await canvas();
  let own: World;
  const peek = h(() => {
    own = useWorld();
    return null;
  });
  await show([peek], { world: undefined });
  await frames(1, 60);
  await show([peek], { world: undefined, paused: true });
  await frames(3);
  expect(own.time).toBe(0.1);
});

it("leaves an actor's meshes out of the obstacles that hold it", async () => {
  const { world, show, frames } = await canvas();
  function Body({ z, ...options }) {
    const ref = useRef(null);
    useAgent(ref, options);
    return h('mesh', { ref, position: [0, 0, z] }, h('boxGeometry', { attach: 'geometry' }));
  }
  function Level() {
    const ref = useRef(null);
    useObstacles(ref);
    return h('group', { ref }, h(Body, { team: 'guards', sight: {}, z: 0 }), h(Body, { team: 'thieves', z: 9 }));
  }
  await show([h(Level)]);
  await frames(2);
  const [watcher, watched] = world.agents;
  expect([watcher.sees(watched), world.obstacles.size]).toEqual([true, 0]);
});

function Ground() {
  const ref = useRef(null);
  useObstacles(ref);
  return h('mesh', { ref, position: [0, -1.5, 0] }, h('boxGeometry', { attach: 'geometry', args: [30, 1, 30] }));
}

function Member({ crowd, squad, speed }) {
  const ref = useRef(null);
  const agent = useAgent(ref, { team: 'guards', sight: { range: 30 }, drive: true });
  useSquadMember(squad, agent, { patrol: [] });
  useWalker(crowd, agent, { speed });
  return h('group', { ref, name: 'member', position: [0, 0, -2] });
}

function Pack({ made, hasMember = true, speed = 3 }) {
  const floor = useFloor({ radius: 0.3 });
  const crowd = useCrowd(floor, { ignoredTeams: ['dead'] });
  const squad = useSquad(floor, { crowd, giveUpAfter: 20 });
  for (const each of [floor, crowd, squad]) if (each) made.add(each);
  return hasMember && h(Member, { crowd, squad, speed });
}

it('waits for ground, makes one floor, crowd and squad, and has a guard walk its object to a thief', async () => {
  const { world, scene, show, frames } = await canvas();
  const made = new Set();
  const level = (props, hasGround = true) => [h(Pack, { made, ...props }), thief(), hasGround && h(Ground)];
  await show(level({}, false));
  await frames(2);
  expect(made.size).toBe(0);

  await show(level({ speed: 1 }));
  await frames(20);
  const { position } = scene.getObjectByName('member');
  expect(position.z).toBeGreaterThan(-1.5);
  expect(position.z).toBeLessThan(-0.9);
  await show(level({ speed: 1 }), { paused: true });
  const { z } = position;
  await frames(5);
  expect(position.z).toBe(z);
  await show(level({ speed: 6 }));
  await frames(50);
  expect(position.distanceTo(at(0, 0, 10))).toBeLessThan(2);
  const [, crowd, squad] = made;
  expect([made.size, crowd.members.length, squad.orderFor(squad.members[0]).state]).toEqual([3, 1, 'chase']);

  await show(level({ hasMember: false }));
  await frames(1);
  expect([crowd.members, squad.members]).toEqual([[], []]);
  await show(level({}));
  await frames(2);
  expect([made.size, crowd.members.length, squad.members.length]).toEqual([3, 1, 1]);
  await show([]);
  await frames(1);
  expect([world.agents, JSON.stringify(saveWorld(world)).match(/"(crowd|squad)"/)]).toEqual([[], null]);
  expect(() => crowd.update(0.1)).toThrow(/disposed/);
});

it("runs the code of the manual's page", async () => {
  const page = blocksOf(new URL('../../../packages/core/docs/react.md', import.meta.url), 'jsx').join('');
  const { code } = transformSync(`${page}export { Guards };`, { loader: 'jsx', format: 'cjs' });
  // `canvas` stands in for the page's own, which needs a browser.
  const modules = { '@packhunt/core/react': adapter, '@react-three/fiber': { Canvas: React.Fragment }, react: React };
  const module = { exports: {} };
  const log = vi.fn();
  new Function('module', 'require', 'React', 'console', code)(module, (name) => modules[name], React, { log });

  const { scene, render, show, frames } = await canvas();
  await render(h(module.exports.Game));
  await frames(2);
  expect(log.mock.calls).toEqual([['There!', { x: 3, y: 1, z: 0 }]]);

  await render(null);
  const posts = [{ name: 'Ada', position: [0, 0, 0], patrol: [{ x: 0, y: -1, z: 8 }] }];
  await show([h(Ground), h(module.exports.Guards, { posts })]);
  await frames(40);
  expect(scene.getObjectByProperty('type', 'Group').position.z).toBeGreaterThan(2);
});
