import { expect, test } from 'vitest';
import { Remote } from '../../../../app/workers/remote.js';
import { Pool } from '../../../../app/workshop/workers/pool.js';
import { InputError } from '../../../../src/input/input-error.js';

/** A pool whose workers reply to a job, a number, after that many milliseconds. */
function poolOf(size, reply = (job) => ({ result: job })) {
  const workers = [];
  const pool = new Pool(size, () => {
    const worker = {
      postMessage: ({ job }) => setTimeout(() => worker.ended || worker.onmessage({ data: reply(job) }), job),
      terminate: () => Object.assign(worker, { ended: true }),
    };
    workers.push(worker);
    return new Remote(worker);
  });
  return { pool, workers };
}

test('each job gets its own outcome, on no more workers than are needed or allowed', async () => {
  const { pool, workers } = poolOf(3);
  await pool.run(1);
  await pool.run(1);
  expect(workers).toHaveLength(1);
  const jobs = [9, 1, 5, 2, 7, 3, 4];
  expect(await Promise.all(jobs.map((job) => pool.run(job)))).toEqual(jobs);
  expect(workers).toHaveLength(3);
});

test('a refusal is the user’s fault, and the worker goes on', async () => {
  const { pool } = poolOf(1, (job) => (job === 1 ? { refusal: 'no parts' } : { result: job }));
  await expect(pool.run(1)).rejects.toBeInstanceOf(InputError);
  expect(await pool.run(2)).toBe(2);
});

test('a crash leaves no job waiting', async () => {
  const { pool, workers } = poolOf(1, () => ({ crash: 'out of memory' }));
  const outcomes = await Promise.allSettled([1, 2, 3].map((job) => pool.run(job)));
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(3).fill('out of memory'));
  expect(workers[0].ended).toBe(true);
});

test('ending it rejects the jobs that run, that wait and that come later', async () => {
  const { pool, workers } = poolOf(2);
  const jobs = [5, 5, 5].map((job) => pool.run(job));
  pool.end();
  const outcomes = await Promise.allSettled([...jobs, pool.run(1)]);
  expect(outcomes.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
});
