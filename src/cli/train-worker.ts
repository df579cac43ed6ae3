import { loadEngine } from '../creatures/engine.js';
import { runTrainingJob, type TrainingJob } from '../creatures/training/jobs.js';

const engine = loadEngine();

export default async (job: TrainingJob): Promise<unknown> => runTrainingJob(await engine, job);
