import type { Tape } from '../fields/tape.js';

/**
 * Something of another entry point, such as a group search, whose state is saved and rolled back with its world's.
 * It joins by replacing `state.attachments` with a longer list, and a rollback restores that list too.
 */
export interface Attachment {
  /** Says who can load what `save` returns. */
  readonly kind: string;
  /** Plain data that survives JSON. */
  save(): unknown;
  capture(tape: Tape): void;
  restore(tape: Tape): void;
}

export interface SavedAttachment {
  kind: string;
  state: unknown;
}
