import { describe, expect, it } from 'vitest';
import { EventRows } from '../../../packages/core/src/state/event-rows.js';
import { stateOf } from '../../../packages/core/src/world/state.js';
import { dice } from '../world/random-scene.js';
import { ENGINES } from './engines.js';

const SLOTS = 50;
/** Those of an earlier batch, which stay as they are. */
const EARLIER = 5;

describe.each(ENGINES)('in %s', (_, makeWorld) => {
  it.each([
    [20, 1],
    [40, 1],
    [3000, 1],
    [3000, 1e12],
    [70_000, 1],
  ])('%i events with ids up to %i apart come out as a stable sort has them', (count, spacing) => {
    const { pick, chance } = dice(count);
    const rows = new EventRows(stateOf(makeWorld()).heap);
    const slots = Array.from({ length: SLOTS }, (_, slot) => slot);
    const ids = slots.map((slot) => 1 + ((slot * 7) % SLOTS) + (slot % 3) * (spacing - 1));
    for (const slot of slots) rows.setId(slot, ids[slot]);
    let standIns = 0;
    const events = Array.from({ length: count }, (_, number) => {
      const [agent, target] = [pick(slots), pick(slots)];
      if (chance(0.2)) rows.addStandIn(number, standIns++, ids[agent], ids[target]);
      else rows.add(number, agent, target);
      return { number, agent: ids[agent], target: ids[target] };
    });
    rows.sortFrom(EARLIER, standIns);
    const sorted = events.slice(EARLIER).sort((a, b) => a.agent - b.agent || a.target - b.target);
    const expected = [...events.slice(0, EARLIER), ...sorted];
    expect(expected.findIndex(({ number }, row) => rows.channelOf(row) !== number)).toBe(-1);
  });
});
