import { recordedOrders } from '../drawing/debug/fight.js';
import { whole } from '../fields/checks.js';
import type { Memory } from '../knowledge/memory/memory.js';
import { explainRemoved, explainSight } from '../senses/sight/explain.js';
import { copyOrder } from '../state/journal.js';
import type { Agent, Explanation } from '../world/agent.js';
import { EXPLAINERS } from '../world/explain.js';
import { stateOf, type WorldState } from '../world/state.js';
import type { World } from '../world/world.js';
import type { Answers } from './answers.js';
import type { Contents, RecordedOrder } from './contents.js';
import type { Replay } from './replay.js';

/** An agent of the live world or of a recorded one, or its id. */
export type AgentRef =
  | {
      /** The agent's id. */
      readonly id: number;
    }
  | number;

/** An explanation of a moment that has passed. */
export interface RecordedExplanation extends Explanation {
  /** Present if these parts of it needed an answer that your `raycast` or `filter` was not asked for in that step. */
  guessed?: ('sight' | 'hearing' | 'sensors' | 'alert')[];
}

/** A world as it was when one step had ended. */
export interface Moment {
  /** Counted from the recording's first, which is 0. */
  readonly step: number;
  /** The world's time, in seconds. */
  readonly time: number;
  /**
   * For any other question, and for drawing. A recording's moments share it, so it moves on when another is asked
   * something. Any change that you make to it lasts until then.
   */
  readonly world: World;
  /** False once the replay has raised other events than were recorded, as it may in another version of the library. */
  readonly isExact: boolean;
  /** What `agent.explain(other)` answered then. */
  explain(agent: AgentRef, other: AgentRef): RecordedExplanation;
  /** What `agent.recall(other)` answered then. */
  recall(agent: AgentRef, other: AgentRef): Memory | undefined;
  /**
   * The last order that the game had taken for the agent from a squad or a search, up to the next step. A squad with a
   * crowd records every order. For any other walker of a crowd, its goal and status.
   */
  orderFor(agent: AgentRef): RecordedOrder | undefined;
}

export const idOf = (agent: AgentRef, field: string): number =>
  typeof agent === 'object' && agent ? whole(agent.id, `${field}.id`) : whole(agent, field);

const PARTS = { sight: explainSight, ...EXPLAINERS };

function guessedParts(
  state: WorldState,
  answers: Answers,
  viewer: Agent,
  target: Agent,
): RecordedExplanation['guessed'] {
  const [member, other] = [viewer, target].map(({ id }) => state.savedMember(id, 'agent'));
  return (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => {
    const { guesses } = answers;
    PARTS[part](state, member, other);
    return answers.guesses === guesses ? [] : part;
  });
}

/** `seek` plays up to the moment, and says how many steps of its run come before it. */
export function momentOf(contents: Contents, step: number, seek: () => [Replay, number]): Moment {
  const orderOf = (id: number): RecordedOrder | undefined => {
    const order = contents.orders.get(id)?.findLast((given) => given.step <= step)?.order;
    return order && copyOrder(order);
  };
  return {
    step,
    time: contents.passages[step].time,
    get world() {
      const [{ world }] = seek();
      recordedOrders.set(stateOf(world), orderOf);
      return world;
    },
    get isExact() {
      const [replay, stepInRun] = seek();
      return stepInRun < replay.partedAt;
    },
    explain(agent, other) {
      const [{ world, answers }] = seek();
      const [viewer, target] = [world.get(idOf(agent, 'agent')), world.get(idOf(other, 'other'))];
      if (!viewer || !target) return explainRemoved() as Explanation;
      const { guesses } = answers;
      const explanation = viewer.explain(target);
      if (answers.guesses === guesses) return explanation;
      return { ...explanation, guessed: guessedParts(stateOf(world), answers, viewer, target) };
    },
    recall(agent, other) {
      const [{ world }] = seek();
      const [knower, known] = [world.get(idOf(agent, 'agent')), world.get(idOf(other, 'other'))];
      return knower?.recall(known);
    },
    orderFor(agent) {
      const id = idOf(agent, 'agent');
      return seek()[0].world.get(id) && orderOf(id);
    },
  };
}
