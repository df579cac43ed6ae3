import type { Engine } from '../../../src/creatures/engine.js';
import { recordReplay } from '../../../src/framsbots/replay/replay.js';
import { InputError } from '../../../src/input/input-error.js';
import { downloadEngine } from '../../creatures/download-engine.js';
import type { Answers, Request, WorkerMessage } from '../protocol.js';
import { HostedGame } from './hosted-game.js';

let loading: Promise<Engine> | undefined;
let hosted: HostedGame | undefined;

const send = (message: WorkerMessage, transfer: Transferable[] = []): void => postMessage(message, { transfer });

function answerTo(request: Request, engine: Engine): Answers[keyof Answers] {
  if (request.type === 'open' || request.type === 'close') {
    hosted?.dispose();
    hosted = undefined;
    if (request.type === 'close') return undefined;
    hosted = new HostedGame(engine, request.source);
    return { opening: hosted.opening, frame: hosted.frame([]) };
  }
  if (!hosted) throw new Error('no game is open');
  if (request.type === 'order') return hosted.order(request.spot, request.kind);
  return request.type === 'advance' ? hosted.advance(request.tick) : recordReplay(hosted.game);
}

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  try {
    loading ??= downloadEngine((share) => send({ type: 'progress', share }));
    const answer = answerTo(data, await loading);
    send({ type: 'answer', answer }, answer && 'actors' in answer ? [answer.actors.buffer] : []);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    send({ type: error instanceof InputError ? 'refusal' : 'crash', message });
  }
});
