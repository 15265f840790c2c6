import { expect, test } from 'vitest';
import { Pool } from './pool.ts';
import { localThread } from './thread.ts';

function poolOf(size) {
  const threads = [];
  const jobs = {
    echo: (value) => value,
    hang: () => new Promise(() => {}),
    fail: () => Promise.reject(new Error('Broken')),
  };
  const pool = new Pool(() => threads[threads.push(localThread(jobs)) - 1], size);
  return { pool, threads };
}

test('jobs wait their turn on no more workers than the pool’s size', async () => {
  const { pool, threads } = poolOf(2);
  const answers = [1, 2, 3, 4, 5].map((value) => pool.use((thread) => thread.call('echo', value)));
  expect(await Promise.all(answers)).toEqual([1, 2, 3, 4, 5]);
  expect(threads).toHaveLength(2);
});

test('cancelling settles the running and the waiting job, and replaces the worker', async () => {
  const { pool, threads } = poolOf(1);
  const controller = new AbortController();
  const jobs = [1, 2].map(() => pool.use((thread) => thread.call('hang'), controller.signal));
  controller.abort();
  expect((await Promise.allSettled(jobs)).map(({ reason }) => reason.name)).toEqual([
    'AbortError',
    'AbortError',
  ]);
  expect(await pool.use((thread) => thread.call('echo', 7))).toBe(7);
  expect(threads.map(({ stopped }) => stopped)).toEqual([true, false]);
});

test('a crash settles the call, and the next job gets a new worker', async () => {
  const { pool, threads } = poolOf(1);
  const job = pool.use((thread) => thread.call('hang'));
  threads[0].stop(new Error('Out of memory'));
  await expect(job).rejects.toThrow('Out of memory');
  expect(await pool.use((thread) => thread.call('echo', 7))).toBe(7);
});

test('when one of a shared job’s workers fails, the others stop', async () => {
  const { pool, threads } = poolOf(2);
  const shared = pool.useAll(2, (thread) => thread.call(thread === threads[0] ? 'hang' : 'fail'));
  await expect(shared).rejects.toThrow('Broken');
  expect(threads[0].stopped).toBe(true);
});
