import type { Knowledge } from '../../knowledge/knowledge.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import type { Member, State } from '../state.js';
import { HIT_EVENTS, reportHit } from './report.js';

/** A hit is felt at once, and not in a phase of the step. */
export class Hits {
  readonly #events: Channels<typeof HIT_EVENTS>;

  constructor(private readonly state: State<Knowledge>) {
    this.#events = state.events.declare(HIT_EVENTS);
  }

  feel(victim: Member, attacker: Member | undefined, position: Vector): void {
    const { memory, targeting } = this.state.systems;
    const { agent } = victim;
    this.#events.hit.emit({ agent, ...reportHit(agent.position, attacker?.agent, copy(position)) });
    if (!attacker || attacker.removed || attacker === victim) return;
    memory.sense(victim.slot, attacker.slot, 'hit', position);
    targeting.choose(victim.slot);
  }
}
