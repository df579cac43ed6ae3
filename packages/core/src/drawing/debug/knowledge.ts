// What an agent knows or suspects, and the news on its way to it.
import { HAS_METER, SEEN } from '../../kernel/layout/knowledge.js';
import type { Vector } from '../../math/vector.js';
import type { Member } from '../../senses/state.js';
import type { Agent } from '../../world/agent.js';
import type { WorldState } from '../../world/state.js';
import { raised, ring } from './outlines.js';
import type { Sketch } from './sketch.js';

/** Metres. */
const METER = { radius: 0.45, aboveEye: 1.2 };

export function drawMeter(sketch: Sketch, { systems: { awareness, memory } }: WorldState, { slot }: Member): void {
  const { eye, forward, up, suspicion } = sketch.agent;
  const fullest = memory.contacts
    .subjectsOf(slot, SEEN | HAS_METER)
    .reduce((level, subject) => Math.max(level, awareness.levelOf(slot, subject)), 0);
  if (fullest === 0) return;
  const overhead = raised({ position: eye, forward, up }, METER.aboveEye);
  sketch.line('meter', ring(overhead, METER.radius));
  sketch.sphere('meter', overhead.position, METER.radius * fullest);
  if (suspicion) sketch.pointAt('suspicion', suspicion.position, 0.3);
}

export function drawMemories(sketch: Sketch): void {
  const { agent } = sketch;
  const hasGrace = (agent.settings.sight?.loseTime ?? 0) > 0;
  for (const other of agent.known) {
    const memory = agent.recall(other);
    const isHidden = !agent.sees(other) || (hasGrace && agent.explain(other).reason === 'losing');
    if (memory && isHidden) sketch.pointAt('memory', memory.position, 0.35);
  }
  const { noise } = agent;
  if (!noise) return;
  sketch.line('noise', [agent.position, ...(noise.from ? [noise.from] : []), noise.position]);
  sketch.sphere('noise', noise.position, 0.1 + 0.3 * noise.volume);
}

export function drawSignals(sketch: Sketch, signals: { to: Agent; position: Vector }[]): void {
  for (const { to, position } of signals) {
    if (to !== sketch.agent) continue;
    sketch.line('signal', [position, to.position]);
    sketch.sphere('signal', position, 0.25);
  }
}
