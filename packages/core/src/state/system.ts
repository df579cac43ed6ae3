import type { Member } from './member.js';
import type { CommonSettings } from './settings.js';

/**
 * A sense, or another mechanism that has a folder of its own, and the moments at which its world calls it. It declares
 * its state as it is made, and the world saves that and rolls it back.
 */
export interface System<Settings extends CommonSettings = CommonSettings> {
  /**
   * Brings whatever is derived from an agent's settings in line with them. It has none `before` it joins or `after` it
   * leaves. A rollback calls this too, so it must raise no event.
   */
  derive?(member: Member<Settings>, before: Settings | undefined, after: Settings | undefined): void;
  /** The user has changed an agent's settings. */
  configured?(member: Member<Settings>, before: Settings): void;
  /** An agent is being removed, and everyone has already forgotten it. */
  leave?(member: Member<Settings>): void;
  /** Its phase of a step. */
  step?(): void;
  /** The world was loaded, and what is `unsaved` must be built again. */
  loaded?(): void;
  /** The world was loaded or rolled back, so whatever was worked out from its state may be wrong. */
  refresh?(): void;
}
