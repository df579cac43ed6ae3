import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { prepareOutput } from '../../../src/cli/output.js';
import { runStoppable } from '../../../src/cli/stop.js';
import { readCreature } from '../../../src/creatures/creature-file.js';
import { readReplay, writeReplay } from '../../../src/framsbots/index.js';
import { file, folder, packhunt } from './packhunt.js';

const textOf = (name) => readFileSync(join(folder, name), 'utf8');

describe('a result', () => {
  it('goes beside a file that appeared meanwhile, under a name that is free', async () => {
    const write = await prepareOutput(join(folder, 'late.json'), {});
    file('late.json', 'theirs');
    file('late-2.json', 'theirs too');
    await expect(write('ours')).rejects.toThrow(/is left as it is; the result is saved as .*late-3\.json$/);
    expect(['late.json', 'late-2.json', 'late-3.json'].map(textOf)).toEqual(['theirs', 'theirs too', 'ours']);
  });

  it('is kept from each of two commands that end together', async () => {
    const writes = [await prepareOutput(join(folder, 'both'), {}), await prepareOutput(join(folder, 'both'), {})];
    await Promise.allSettled(writes.map((write, index) => write(String(index))));
    expect(['both', 'both-2'].map(textOf).sort()).toEqual(['0', '1']);
  });

  it('replaces a stale file only if that has not changed since, and any file by force', async () => {
    const path = file('stale', 'old');
    await (await prepareOutput(path, { isStale: true }))('new');
    const [careful, forced] = [
      await prepareOutput(path, { isStale: true }),
      await prepareOutput(path, { force: true }),
    ];
    file('stale', 'their notes');
    await expect(careful('newer')).rejects.toThrow('stale-2');
    expect(textOf('stale')).toBe('their notes');
    await forced('newest');
    expect(textOf('stale')).toBe('newest');
  });

  it('outlives its folder', async () => {
    mkdirSync(join(folder, 'gone'));
    const write = await prepareOutput(join(folder, 'gone', 'out.json'), {});
    rmSync(join(folder, 'gone'), { recursive: true });
    const [, spare] = await write('ours').catch(({ message }) => /cannot write it.* saved as (.*)$/.exec(message));
    onTestFinished(() => rmSync(dirname(spare), { recursive: true }));
    expect(readFileSync(spare, 'utf8')).toBe('ours');
  });
});

it("a recording replaces the bot's last one, but never a person's game", async () => {
  const record = (path) => packhunt('play', 'open-field', '--seconds', 0, '--record', path);
  const path = join(folder, 'again.replay');
  expect([(await record(path)).status, (await record(path)).status]).toEqual([0, 0]);
  const played = writeReplay({ ...readReplay(textOf('again.replay')), player: undefined });
  expect((await record(file('mine.replay', played))).stderr).toContain('it already exists');
  expect(textOf('mine.replay')).toBe(played);
});

describe('a signal', () => {
  /** Waits for a command in this process to listen, and then tells it of the signal. */
  async function send(signal, start) {
    const others = process.listeners(signal);
    const running = start();
    const ours = () => process.listeners(signal).find((listener) => !others.includes(listener));
    await expect.poll(ours, { timeout: 60_000, interval: 5 }).toBeDefined();
    ours()(signal);
    return running;
  }

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s stops the work and lets it save', (signal) =>
    send(signal, () => runStoppable('It is saved', (stop) => once(stop, 'abort'))),
  );

  it('leaves the game so far in its replay', async () => {
    const args = ['play', 'open-field', '--record', join(folder, 'cut.replay')];
    const { status, stdout, stderr } = await send('SIGTERM', () => packhunt(...args));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`stopped at second ${readReplay(textOf('cut.replay')).ticks / 100};`);
  });

  it('ends a training, run from source, whose result then spares a file that appeared', async () => {
    const out = join(folder, 'hinge.json');
    const args = [
      'train',
      file('hinge.txt', 'XX'),
      '--out',
      out,
      '--from',
      'strider',
      '--effort',
      '100',
      '--workers',
      '1',
    ];
    const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args]);
    onTestFinished(() => void child.kill('SIGKILL'));
    let notes = '';
    child.stderr.on('data', (text) => (notes += text));
    await expect.poll(() => notes, { timeout: 100_000 }).toContain('%');
    file('hinge.json', 'theirs');
    child.kill('SIGHUP');
    expect(await once(child, 'close')).toEqual([1, null]);
    expect(notes).toContain('warning: strider: it has no trained gait that fits');
    expect(textOf('hinge.json')).toBe('theirs');
    expect(readCreature(textOf('hinge-2.json')).genotype).toContain('X');
  });
});
