import { ArgumentError, record } from '../../fields/checks.js';
import { type Field, shared, type ValuesOf } from '../../fields/field.js';
import { Store } from '../../fields/store.js';
import { id } from '../../fields/units.js';
import { Attachment, type Part } from '../../state/attachment.js';
import type { Agent } from '../../world/agent.js';
import { AgentHandle } from '../../world/handle.js';
import { ARRIVAL, GroundPlan } from './ground-plan.js';

const ARRIVAL_SETTINGS = shared(record(ARRIVAL));

/** The state of a `Patrol` or a `Search`. Given an agent, it belongs to that agent's world. */
export class Errand<Progress> {
  readonly #attachment: Attachment | undefined;
  readonly #state: { arrival: ValuesOf<typeof ARRIVAL>; progress: Readonly<Progress> };
  #plan: GroundPlan;

  constructor(
    kind: string,
    field: Field<Progress>,
    progress: Progress,
    arrival: ValuesOf<typeof ARRIVAL>,
    readonly agent: Agent | undefined,
    isOver?: (progress: Progress) => boolean,
  ) {
    const state = { arrival, progress };
    this.#state = state;
    this.#plan = new GroundPlan(arrival);
    if (!agent) return;
    const home = AgentHandle.stateOf(agent, 'agent');
    if (agent.removed) throw new ArgumentError('agent', 'was removed');
    const stored = new Store();
    stored.compute(
      'agent',
      id,
      () => agent.id,
      () => {},
    );
    stored.adopt('arrival', ARRIVAL_SETTINGS, state, 'arrival');
    stored.adopt('progress', shared(field), this.#state, 'progress');
    const part: Part = {
      kind,
      stored,
      memberIds: () => [agent.id],
      isOver: () => isOver?.(state.progress) ?? false,
      refresh: () => {
        this.#plan = new GroundPlan(state.arrival);
      },
    };
    this.#attachment = new Attachment(home, part);
    this.#attachment.joined(agent.id);
  }

  get plan(): GroundPlan {
    return this.#plan;
  }

  get progress(): Readonly<Progress> {
    this.#attachment?.read();
    return this.#state.progress;
  }

  /** Says that the game is using it, so that a world that had let go of it holds it again. */
  touch(): void {
    if (!this.agent?.removed) this.#attachment?.edit();
  }

  change(changes: Partial<Progress>): void {
    this.#attachment?.edit();
    this.#state.progress = { ...this.#state.progress, ...changes };
  }

  dispose(): void {
    this.#attachment?.dispose();
  }
}
