import { failureOf, send } from '../../workers/reply.js';
import { buildLevel } from './build-level.js';
import type { BuildRequest } from './protocol.js';

addEventListener('message', async ({ data }: MessageEvent<BuildRequest>) => {
  try {
    send({ result: await buildLevel(data, (progress) => send({ progress })) });
  } catch (error) {
    send(failureOf(error));
  }
});
