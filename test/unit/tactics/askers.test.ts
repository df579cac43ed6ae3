import { findCover, findFlankingPath, findHidingPlace, GroupSearch, queryPlaces, Squad } from '@packhunt/core/tactics';
import { expect, it } from 'vitest';
import { addGuard, at, levelOf } from './levels.js';

const YARD = ['.........', '.........', '....#....', '....#....', '....#....', '.........', '.........'];

function questionsOf(world, floor, agent) {
  const { position } = agent;
  return [
    (threats) => findCover(world, floor, { agent, position, threats }),
    (threats) => findHidingPlace(world, floor, { agent, position, threats }),
    (threats) => findFlankingPath(world, floor, { agent, from: position, to: at(4.5, 6.5), threats }),
    (points) => queryPlaces(world, floor, { agent, position, tests: [{ measure: 'distance', points, weight: 1 }] }),
  ];
}

it('places are judged by what the asker knows of a threat, wherever that really is', () => {
  const { world, floor } = levelOf(YARD);
  const agent = addGuard(world, 4.5, 0.5, { forward: at(0, -1) });
  const thief = world.add({ team: 'thieves', position: at(8.5, 3.5, 1), sight: { eye: at(0, 0, 0.5) } });
  world.step(0.1);
  const questions = questionsOf(world, floor, agent);
  for (const ask of questions) expect(ask([thief])).toEqual(ask([]));
  agent.remember(thief, { position: at(0.5, 3.5, 1) });
  for (const ask of questions) {
    expect(ask([thief])).toEqual(ask([at(0.5, 3.5, 1.5)]));
    expect(ask([thief])).not.toEqual(ask([thief.eye]));
  }
  const friend = addGuard(world, 8.5, 6.5);
  expect(questions[3]([friend])).toEqual(questions[3]([friend.eye]));
});

it('an agent with z up is refused by all that uses a floor, and one that leans is not', () => {
  const { world, floor } = levelOf(YARD);
  const callsFor = (agent) => [
    () => new Squad(world, floor, { members: [agent] }),
    () => new Squad(world, floor).add(agent),
    () => new GroupSearch(world, floor, { searchers: [agent], clue: { position: at(1, 1) } }),
    () => new GroupSearch(world, floor, { searchers: [], clue: { position: at(1, 1) } }).add(agent),
    ...questionsOf(world, floor, agent).map((ask) => () => ask([])),
  ];
  const agentWith = (up) => addGuard(world, 1, 1, { up, forward: at(1, 0) });
  for (const call of callsFor(agentWith({ x: 0, y: 0, z: 1 }))) expect(call).toThrow('.up must be about +y');
  for (const call of callsFor(agentWith({ x: 0, y: 1, z: 1 }))) expect(call).not.toThrow();
});

it('a flanking path keeps its distance from the back of a threat', () => {
  const { world, floor } = levelOf(Array(16).fill('.'.repeat(24)));
  const threat = world.add({ team: 'guards', position: { x: 12, y: 1, z: 8 }, sight: { fov: 60 } });
  const ends = { from: { x: 2, y: 0, z: 7.5 }, to: { x: 22, y: 0, z: 7.5 } };
  const { points, exposedMetres } = findFlankingPath(world, floor, { ...ends, threats: [threat] });
  const next = points.findIndex(({ x }) => x >= 12);
  const [a, b] = [points[next - 1], points[next]];
  expect(exposedMetres).toBe(0);
  expect(a.z + ((b.z - a.z) * (12 - a.x)) / (b.x - a.x)).toBeLessThan(5);
});
