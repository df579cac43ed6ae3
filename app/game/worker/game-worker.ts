import type { Engine } from '../../../src/creatures/internal.js';
import { recordReplay } from '../../../src/framsbots/internal.js';
import { serve } from '../../workers/serve.js';
import type { Answers, Request } from '../protocol.js';
import { HostedGame } from './hosted-game.js';

let hosted: HostedGame | undefined;

async function answerTo(engine: Engine, request: Request): Promise<Answers[keyof Answers]> {
  if (request.type === 'open' || request.type === 'close') {
    hosted?.dispose();
    hosted = undefined;
    if (request.type === 'close') return undefined;
    hosted = await HostedGame.open(engine, request.source);
    return { opening: hosted.opening, frame: hosted.frame([]) };
  }
  if (!hosted) throw new Error('no game is open');
  if (request.type === 'order') return hosted.order(request.spot, request.kind);
  return request.type === 'advance' ? hosted.advance(request.tick) : recordReplay(hosted.game);
}

serve(answerTo, (answer) => (answer && 'actors' in answer ? [answer.actors.buffer] : []));
