import * as z from 'zod';
import { Store } from './store.js';

const schema = z.looseObject({
  muted: z.boolean().default(false),
  /** `auto` gives up detail while frames are slow. */
  graphics: z.enum(['auto', 'high', 'low']).default('auto'),
  /** In the workshop. Until it is chosen, it depends on the genotype. */
  showsGenotype: z.boolean().optional(),
});

export type Settings = z.infer<typeof schema>;

export const settings = new Store<Settings>({
  name: 'settings',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
  merge: (_, theirs) => theirs,
  isSlight: true,
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((before) => ({ ...before, ...change }));
}
