import { describe, expect, it } from 'vitest';
import { ENGINES, kernelWorld } from './engines.js';
import { Scene } from './scene.js';
import { knowledgeOf, recordEvents, toText } from './transcript.js';

/** Plays a scene in which every function of the user's calls `interrupt` before it answers. */
function play(makeWorld, interrupt, hasRayTest) {
  const answering = (answer) => () => {
    interrupt(world);
    return answer;
  };
  const world = makeWorld({ raycast: hasRayTest ? answering(undefined) : undefined });
  const takeEvents = recordEvents(world);
  const scene = new Scene([world], { seed: 4, agents: 12, things: 12, span: 16 });
  const lines = [];
  for (let step = 0; step < 10; step++) {
    scene.change();
    scene.lamps[0]?.handles[0].update({ enabled: true });
    world.lights.ambient = step % 2 ? 0.3 : 1;
    for (const agent of world.agents.slice(0, 4)) {
      agent.configure({
        sensors: [{ source: 'smell', range: 9, detect: answering(true) }],
        targeting: { score: answering(1) },
        communicator: { filter: answering(true) },
      });
    }
    scene.step(0.1);
    lines.push(...takeEvents().map(toText), ...world.agents.map(knowledgeOf));
  }
  return lines;
}

function askEverything(world) {
  const [a, b] = world.agents.slice(-2);
  world.within(a.position, 99);
  world.raycast(a.position, b.position);
  world.hasLineOfSight(b.position, a.position);
  world.lights.at(a.position);
  a.canSee(b.position);
  b.explain(a);
}

describe.each(ENGINES)('in %s', (_, makeWorld) => {
  const expected = play(kernelWorld, () => {}, false);

  it.each([false, true])(
    'queries from inside a step, of any world, change nothing (own ray test: %s)',
    (hasRayTest) => {
      const [other] = new Scene([makeWorld()], { seed: 5, agents: 4, things: 4 }).worlds;
      let isAsking = false;
      let calls = 0;
      function interrupt(world) {
        if (isAsking || calls++ % 5) return;
        isAsking = true;
        for (const each of [world, other]) askEverything(each);
        isAsking = false;
      }
      expect(play(makeWorld, interrupt, hasRayTest)).toEqual(expected);
      expect(calls).toBeGreaterThan(200);
    },
  );
});
