import { type Engine, runTrainingJob, speciesOf } from '../../../src/creatures/internal.js';
import { serve } from '../../workers/serve.js';
import { Pen } from '../pen/pen.js';
import { runHeat } from '../race/heat.js';
import type { Request } from './protocol.js';

let pen: Pen | undefined;

function answer(engine: Engine, request: Request): unknown {
  if ('job' in request) return runTrainingJob(engine, request.job);
  if ('race' in request) return runHeat(engine, request.race);
  if ('advance' in request) return pen?.advance(request.advance);
  const next = new Pen(engine, speciesOf(request.admit), request.inPlace ? pen : undefined);
  pen?.dispose();
  pen = next;
  return pen.figure;
}

serve(answer);
