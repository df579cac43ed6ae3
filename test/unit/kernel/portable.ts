// Scenes to bundle and play in other JavaScript engines.
import { World } from '@packhunt/core';
import { runsWasm } from './engines.js';
import { Scene } from './scene.js';
import { knowledgeOf, recordEvents, toText } from './transcript.js';

const PLACINGS = [{}, { scale: 0.013, offset: { x: 1e6, y: 0, z: -3e5 } }, { agents: 120, teams: 40, span: 60 }];

/** A line for every event, and for what each agent knows at the end. */
export function playScenes(count) {
  const lines = [];
  let usesWasm = false;
  for (let seed = 0; seed < count; seed++) {
    const world = new World({ seed });
    const takeEvents = recordEvents(world);
    const scene = new Scene([world], { seed, ...PLACINGS[seed % PLACINGS.length] });
    for (let step = 0; step < 20; step++) {
      scene.change();
      for (const agent of world.agents) if (agent.settings.hearing) agent.configure({ hearing: { blur: 0.2 } });
      scene.step(0.1);
      lines.push(...takeEvents().map(toText), toText(world.raycast(scene.place(), scene.place()) ?? null));
    }
    lines.push(...world.agents.map(knowledgeOf));
    usesWasm ||= runsWasm(world);
  }
  return { usesWasm, lines };
}
