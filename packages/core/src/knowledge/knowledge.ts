import type { Alerts } from './alerts/alerts.js';
import type { Awareness } from './awareness/awareness.js';
import type { Memories } from './memory/memories.js';
import type { Targeting } from './targeting/targeting.js';

/** What every sense feeds. Each of these stands on those before it. */
export interface Knowledge {
  memory: Memories;
  awareness: Awareness;
  targeting: Targeting;
  alerts: Alerts;
}
