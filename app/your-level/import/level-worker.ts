import { InputError } from '../../../src/input/input-error.js';
import type { Reply } from '../../workers/serve.js';
import { buildLevel } from './build-level.js';
import type { BuildRequest } from './protocol.js';

const send = (reply: Reply): void => postMessage(reply);

addEventListener('message', async ({ data }: MessageEvent<BuildRequest>) => {
  try {
    send({ result: await buildLevel(data, (progress) => send({ progress })) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    send(error instanceof InputError ? { refusal: message } : { crash: message });
  }
});
