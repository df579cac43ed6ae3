import type { ThingState } from '../senses/things/settings.js';
import type { Thing } from '../senses/things/things.js';
import type { Agent } from '../world/agent.js';
import type { Signal } from '../world/types.js';

/** The fields of a world's events that a recording keeps. */
export interface AnyEvent {
  agent: Agent;
  target?: Agent;
  maker?: Agent;
  attacker?: Agent;
  signal?: Signal;
  tag?: string;
  source?: string;
  thing?: Thing;
  state?: ThingState;
}

/** The id of whom an event is about, or 0. */
export const otherOf = ({ target, maker, attacker }: AnyEvent): number => (target ?? maker ?? attacker)?.id ?? 0;

export const detailOf = ({ thing, state, tag, source }: AnyEvent): string | undefined =>
  thing ? `${thing.tag ?? `thing ${thing.id}`} is ${state}` : (tag ?? source);
