// Trains ten bare bodies that the trainer was not tuned on, and tries each on a fresh seed:
// npm run train-bodies -- [EFFORT] [NAME...]. It uses one core, so the times are twice those of two workers.
import { loadEngine, runTrainingJob, train, trial } from '../src/creatures/index.js';
import { DEFAULT_STEERING } from '../src/creatures/species.js';
import { goalsReached, isPlayable } from '../src/creatures/training/train.js';
import { grow } from '../src/genetics/index.js';

const BODIES = {
  'short worm': 'XXXXX',
  'long worm': 'lXlXlXlXlXlXlXlXlXlXlX',
  corkscrew: 'CQXXXXXXXX',
  biped: 'XX(RRX(X,),,rrX(,X))',
  'flat hexapod': 'X(X,X(X,X(X,,X),X),X)',
  spider: '(RRX(X,),RRX(X,),RRX(X,),RRX(X,),RRX(X,),RRX(X,))',
  centipede: 'lX(lXlX,lX(lXlX,lX(lXlX,lX(lXlX,,lXlX),lXlX),lXlX),lXlX)',
  'one arm': 'XX(LXXX,lX)',
  limper: 'X(RRLX(X,),XX(lX,,rX(,LX)),)',
  antler: 'lXX(RX(X,lXX),X,rrX(,cXX,X))',
};
const FRESH_SEED = 4242;

const [effort = '1', ...chosen] = process.argv.slice(2);
const engine = await loadEngine();
const bodies = Object.entries(BODIES).filter(([name]) => chosen.length === 0 || chosen.includes(name));
let playable = 0;
for (const [name, genotype] of bodies) {
  const started = process.cpuUsage();
  const { creature } = await train(
    { name, genotype, ...DEFAULT_STEERING },
    { effort: Number(effort), runJob: (job) => runTrainingJob(engine, job) },
  );
  const seconds = Math.round(process.cpuUsage(started).user / 1e6);
  const result = trial(engine, creature, { seed: FRESH_SEED });
  if (isPlayable(result)) playable++;
  const outcome = `${goalsReached(result)} of 16 goals${result.flung ? ', flung' : ''}`;
  console.log(`${name}, ${grow(genotype).joints.length} sticks: ${outcome}, after ${seconds} s of CPU`);
}
console.log(`${playable} of ${bodies.length} are playable`);
