import { Remote } from '../../workers/remote.js';
import type { Request } from './protocol.js';

export type WorkshopRemote = Remote<Request>;

export const startRemote = (name: 'pen' | 'race' | 'trainer'): WorkshopRemote =>
  new Remote(new Worker(new URL('./worker.ts', import.meta.url), /* @vite-ignore */ { type: 'module', name }));
