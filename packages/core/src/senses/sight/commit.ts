import { SKIPS_LOOK } from '../../kernel/layout/agents.js';
import { NONE } from '../../kernel/layout/heap.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { Lighting } from '../light/lighting.js';
import type { State } from '../state.js';
import type { Viewers } from './viewers.js';

/** Has the kernel turn the query's sightings into meters, memories and news. It calls none of the user's functions. */
export class SightCommit {
  constructor(
    private readonly state: State<Knowledge & { light: Lighting }>,
    private readonly viewers: Viewers,
  ) {}

  /** Takes the first `count` sightings that the query has in hand. */
  takeSightings(count: number): void {
    if (count === 0) return;
    const { heap, systems } = this.state;
    const viewers = heap.kernel.tallySightings(count, systems.light.isDark);
    let next = heap.kernel.commitTallies(0, viewers);
    for (; next < viewers; next = heap.kernel.commitTallies(next, viewers)) this.#makeRoom();
  }

  /** Must come after the last sightings of a step. */
  finish(): void {
    const { heap, poses, time, systems } = this.state;
    const { columns, timed, timedCount } = this.viewers;
    for (let slot = heap.kernel.commitTheRest(0); slot !== NONE; slot = heap.kernel.commitTheRest(slot))
      this.#makeRoom();
    systems.awareness.tellNews();
    for (let slot = 0; timedCount > 0 && slot < poses.slotCount; slot++) {
      if (this.viewers.intervalOf(slot) && !poses.hasFlag(slot, SKIPS_LOOK)) timed.use().lookedAt.values[slot] = time;
    }
    systems.memory.keepGlimpses();
    // No later phase can outscore a foe in sight, so a change of target that sight causes is among sight's events.
    const { hasRival } = columns;
    for (let slot = poses.nextFlagged(hasRival, 0); slot !== NONE; slot = poses.nextFlagged(hasRival, slot + 1)) {
      hasRival.values[slot] = 0;
      systems.targeting.chooseByDefaultScore(slot);
    }
  }

  #makeRoom(): void {
    const { awareness, memory } = this.state.systems;
    awareness.tellNews();
    memory.contacts.makeRoom();
  }
}
