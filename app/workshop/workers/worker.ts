import type { Engine } from '../../../src/creatures/engine.js';
import { speciesOf } from '../../../src/creatures/species.js';
import { runTrainingJob } from '../../../src/creatures/training/jobs.js';
import { InputError } from '../../../src/input/input-error.js';
import { downloadEngine } from '../../creatures/download-engine.js';
import { Pen } from '../pen/pen.js';
import type { Reply, Request } from './protocol.js';

const loading = downloadEngine();
let pen: Pen | undefined;

function answer(engine: Engine, request: Request): unknown {
  if ('job' in request) return runTrainingJob(engine, request.job);
  if ('advance' in request) return pen?.advance(request.advance);
  const next = new Pen(engine, speciesOf(request.admit), request.inPlace ? pen : undefined);
  pen?.dispose();
  pen = next;
  return pen.figure;
}

function replyTo(error: unknown): Reply {
  if (error instanceof InputError) return { refusal: error.message };
  return { crash: error instanceof Error ? error.message : String(error) };
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    postMessage({ result: answer(await loading, data) } satisfies Reply);
  } catch (error) {
    postMessage(replyTo(error));
  }
};
