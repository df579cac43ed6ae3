import { serve } from '../workers/serve.js';
import { GhostRecorder } from './ghost-recorder.js';
import type { Request, Stretch } from './protocol.js';

let recorder: GhostRecorder | undefined;

serve(async (engine, request: Request): Promise<Stretch> => {
  if (request.type === 'open') recorder = await GhostRecorder.open(engine, request.replay);
  if (!recorder) throw new Error('no replay is open');
  return recorder.nextStretch();
});
