import { optional } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { scratch } from '../../fields/layouts.js';
import { time } from '../../fields/units.js';
import type { State } from '../state.js';
import type { SightSettings } from './settings.js';

const AGENTS = {
  /** When it last looked, if it does so at an interval. */
  lookedAt: optional(time),
  /** The flags of a contact that it has long seen, and to which one more sighting changes nothing. */
  steadyFlags: scratch(Uint8Array),
  /** 1 if somebody in sight may now be a better target. */
  hasRival: scratch(Uint8Array),
};

/** What sight keeps of each agent, by slot. */
export class Viewers {
  /** Its sight, if that is switched on. */
  readonly settings: (SightSettings | undefined)[] = [];
  readonly columns: ColumnsOf<typeof AGENTS>;
  /** How many look at an interval. */
  timedCount = 0;

  constructor(state: State) {
    this.columns = state.agents.declare(AGENTS);
  }
}
