import { anything, flag, listOf, object, optional, or, record, text, whole } from '../../fields/checks.js';
import { SCENERY } from './scenery.js';

export const FORMAT = 'packhunt-world';
/** `migrate.ts` brings earlier ones up to it. */
export const VERSION = 3;

/** A saved world: plain data that survives JSON. Every later release can load it. Its other fields are private. */
export interface Snapshot {
  /** What kind of file it is. */
  format: string;
  /** The version of its format. */
  version: number;
}

/** These fields say how to make the world. All others are those that its systems declare. */
export const HEADER = {
  format: text,
  version: whole,
  hasRaycast: optional(flag),
  agents: listOf(object),
  attachments: or(listOf(record({ kind: text, state: anything })), []),
  ...SCENERY,
};
