import * as z from 'zod';
import { Store } from './store.js';

const schema = z.looseObject({
  muted: z.boolean().default(false),
  /** `auto` gives up detail while frames are slow. */
  graphics: z.enum(['auto', 'high', 'low']).default('auto'),
});

export type Settings = z.infer<typeof schema>;

export const settings = new Store<Settings>({
  name: 'settings',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((before) => ({ ...before, ...change }));
}
