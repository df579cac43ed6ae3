// A mind of your own, with no Squad: a mistreevous behaviour tree built from cover, claims and a group search.

import { World } from '@packhunt/core';
import { Crowd, claimPlace, Floor, findCover, findFiringPosition, GroupSearch } from '@packhunt/core/tactics';
import { BehaviourTree, State } from 'mistreevous';

const map = [
  '....................',
  '....##.......###....',
  '....##.......#......',
  '.............#......',
  '........##...####.##',
  '........##..........',
  '....................',
];
const tiles = { columns: 20, rows: 7, isSolid: (column, row) => map[row][column] === '#' };
const world = new World();
world.obstacles.addTiles({ ...tiles, height: 3 });
const floor = Floor.fromObstacles(world);
const crowd = new Crowd(world, floor);

const senses = { forward: { x: 1, y: 0, z: 0 }, sight: { range: 12 }, memory: { span: 60 } };
const guards = [3.5, 4.5].map((z) => world.add({ team: 'guards', position: { x: 1.5, y: 1, z }, ...senses }));
const thief = world.add({ team: 'thieves', position: { x: 7.5, y: 1, z: 3.5 } });

let search;
world.on('lost', ({ agent, target }) => {
  const clue = agent.recall(target);
  search ??= new GroupSearch(world, floor, { searchers: guards, clue });
  search.addClue(clue);
});

const TREE = `root {
  selector {
    sequence { condition [IsHurt] action [TakeCover] }
    sequence { condition [SeesFoe] action [Shoot] }
    action [Search]
  }
}`;

function mindOf(agent) {
  crowd.add(agent);
  const story = [];
  const lastKnown = () => agent.recall(agent.target).position;
  function act(doing, order) {
    if (!order) return State.FAILED;
    if (story.at(-1) !== doing) story.push(doing);
    crowd.goTo(agent, order.goal);
    crowd.face(agent, order.lookAt);
    return State.SUCCEEDED;
  }
  const take = (place) =>
    place && claimPlace(world, agent, place.position) && { goal: place.position, lookAt: lastKnown() };
  let hurtUntil = 0;
  world.on('hit', (event) => {
    if (event.agent === agent) hurtUntil = world.time + 2;
  });
  const tree = new BehaviourTree(TREE, {
    IsHurt: () => world.time < hurtUntil,
    SeesFoe: () => agent.sees(agent.target),
    TakeCover: () =>
      act('takes cover', take(findCover(world, floor, { agent, position: agent.position, threats: [lastKnown()] }))),
    Shoot: () =>
      act('shoots', take(findFiringPosition(world, floor, { agent, position: agent.position, target: lastKnown() }))),
    Search: () => act('searches', search?.orderFor(agent)),
  });
  return { tree, story };
}

const minds = guards.map(mindOf);
for (let step = 0; step < 200; step++) {
  if (step === 5) world.hit({ victim: guards[0], attacker: thief });
  if (step === 20) thief.teleport({ x: 14.5, y: 1, z: 2.5 });
  world.step(0.1);
  search?.update(0.1);
  for (const { tree } of minds) tree.step();
  crowd.update(0.1);
}
console.log(minds[0].story.slice(0, 3).join(', ')); // → shoots, takes cover, searches
console.log(guards.some((guard) => guard.sees(thief)) ? 'Found again.' : 'It got away.'); // → Found again.
