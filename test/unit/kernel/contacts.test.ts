// The kernel's tables of contacts and facts, against a plain map of what each agent should remember.
import { captureWorld, restoreWorld } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { FACT_COUNT } from '../../../packages/core/src/kernel/layout/knowledge.js';
import { stateOf } from '../../../packages/core/src/world/state.js';
import { dice } from '../world/random-scene.js';
import { ENGINES } from './engines.js';

const AGENTS = 70;

class Gossip {
  /** By agent, and then by whom it remembers. */
  memories = new Map();
  forgotten = [];

  constructor(world, seed) {
    this.world = world;
    this.roll = dice(seed);
    world.on('forgotten', ({ agent }) => this.forgotten.push(agent.id));
    for (let i = 0; i < AGENTS; i++) this.add();
  }

  add() {
    const { pick, place } = this.roll;
    const sight = { range: pick([6, 12, 40]), fov: 200, noticeTime: pick([0, 0, 0.2]) };
    const agent = this.world.add({ team: pick(['a', 'b']), position: place(), sight, memory: { span: Infinity } });
    this.memories.set(agent, new Map());
  }

  remove(agent = this.roll.pick(this.world.agents)) {
    this.forgotten = [];
    this.world.remove(agent);
    this.memories.delete(agent);
    const knowers = this.world.agents.filter((other) => this.memories.get(other).delete(agent));
    expect(this.forgotten).toEqual(knowers.map(({ id }) => id));
  }

  tell() {
    const { pick, place } = this.roll;
    const [agent, other, position] = [pick(this.world.agents), pick(this.world.agents), place()];
    if (agent === other || agent.sees(other)) return;
    const source = pick(['order', 'rumour']);
    agent.remember(other, { position, source });
    this.memories.get(agent).set(other, { position, source, time: this.world.time });
  }

  forget() {
    const agent = this.roll.pick(this.world.agents);
    for (const other of agent.known.filter(() => this.roll.chance(0.7))) {
      agent.forget(other);
      this.memories.get(agent).delete(other);
    }
  }

  step() {
    const { world, roll } = this;
    for (const agent of world.agents) if (roll.chance(0.5)) agent.place(roll.place(), roll.vector(-1));
    world.step(0.1);
    for (const agent of world.agents) {
      for (const other of agent.visible)
        this.memories.get(agent).set(other, { position: other.position, source: 'sight', time: world.time });
    }
  }

  /** Some rounds remove enough agents for an index of who knows whom, and tell news while that is in use. */
  meddle() {
    for (let left = this.roll.pick([1, 3, 30]); left > 0; left--) {
      this.forget();
      for (let i = 0; i < 20; i++) this.tell();
      this.remove();
      this.add();
    }
  }

  undoARound() {
    const frame = captureWorld(this.world);
    const memories = new Map([...this.memories].map(([agent, known]) => [agent, new Map(known)]));
    this.step();
    this.meddle();
    restoreWorld(this.world, frame);
    this.memories = memories;
  }

  check() {
    const line = (other, { position: { x, y, z }, source, time }) => [other.id, x, y, z, source, time].join();
    for (const [agent, known] of this.memories) {
      const expected = [...known].sort(([a], [b]) => a.id - b.id).map((entry) => line(...entry));
      expect(agent.known.map((other) => line(other, agent.recall(other))).join()).toBe(expected.join());
    }
  }
}

describe.each(ENGINES)('in %s', (_, makeWorld) => {
  it.each([1, 2])('agents remember what a plain map does, and leave no fact behind, with seed %i', (seed) => {
    const gossip = new Gossip(makeWorld(), seed);
    for (let round = 0; round < 12; round++) {
      gossip.step();
      if (round % 4 === 3) gossip.undoARound();
      gossip.meddle();
      gossip.check();
    }
    for (const agent of gossip.world.agents.slice()) gossip.remove(agent);
    expect(stateOf(gossip.world).systems.memory.contacts.ledger.values[FACT_COUNT]).toBe(0);
  });
});
