import * as z from 'zod';
import { Store } from '../store/store.js';

const schema = z.looseObject({ best: z.number().default(0) });

export const arenaRecord = new Store({
  name: 'arena',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
  merge: (ours, theirs) => (theirs.best > ours.best ? theirs : ours),
});

export function noteScore(score: number): void {
  arenaRecord.update((record) => ({ ...record, best: Math.max(record.best, score) }));
}
