// Training is slow from source, where each worker compiles it anew, so most of it is tested on the installed command.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { attempt, run, start } from './support/programs.js';
import { projectWith, tarball } from './support/user.js';

const QUICKLY = ['--effort', '0.001', '--seed', '5', '--json'];

let folder: string;
const read = (name) => readFileSync(join(folder, name), 'utf8');
const packhunt = async (...args) => JSON.parse(await run(folder, 'packhunt', ...args));

beforeAll(async () => {
  folder = await projectWith(tarball);
  // Small bodies, since every training ends in full trials.
  writeFileSync(join(folder, 'my hinge.gen'), 'org:\nname:Hinge\ngenotype:XX\n');
  writeFileSync(join(folder, 'stick.txt'), 'X');
});

describe('a trained creature', () => {
  let report: { before: object; after: object };
  beforeAll(async () => {
    report = await packhunt('train', 'my hinge.gen', '--out', 'two.json', '--workers', '2', ...QUICKLY);
  });

  it('is the same with one worker as with two', async () => {
    expect(await packhunt('train', 'my hinge.gen', '--out', 'one.json', '--workers', '1', ...QUICKLY)).toEqual(report);
    expect(read('one.json')).toBe(read('two.json'));
  });

  it('keeps its body and gains a bend muscle', async () => {
    const [[given], [trained]] = await Promise.all(
      ['my hinge.gen', 'two.json'].map((file) => packhunt('inspect', file, '--json')),
    );
    expect(trained).toMatchObject({ name: 'Hinge', valid: true, parts: given.parts, joints: given.joints });
    expect(trained.neurons[JSON.parse(read('two.json')).bend].class).toBe('|');
  });

  it('does in `trial` what `train` said', async () => {
    expect(await packhunt('trial', 'two.json', '--seed', '5', '--json')).toEqual([report.after]);
  });

  it('plays a level', async () => {
    const play = (...args) => packhunt('play', 'open-field', '--seconds', '2', '--json', ...args);
    const [usual, own] = await Promise.all([play(), play('--player-creature', 'two.json')]);
    expect(own).toMatchObject({ outcome: 'timeout', seconds: 2 });
    expect(own.hash).not.toBe(usual.hash);
  });
});

it('keeps the best so far on Ctrl-C', async ({ onTestFinished }) => {
  // npm passes Ctrl-C on, and where the shell is bash, as on macOS, the command then gets it twice.
  const npx = ['npx', '--no', '--script-shell=bash', '--'];
  const training = start(folder, ...npx, 'packhunt', 'train', 'my hinge.gen', '--out', 'cut.json', '--effort', '100');
  onTestFinished(training.pressCtrlC);
  await training.printed(/%/);
  const { stderr, exitCode } = await training.pressCtrlC();
  expect(stderr).toContain('Wrote cut.json');
  expect(exitCode).toBe(0);
  expect(await packhunt('inspect', 'cut.json', '--json')).toMatchObject([{ name: 'Hinge', valid: true }]);
});

it.each([
  ['an existing file', 'stick.txt', 'it already exists'],
  ['a missing folder', 'nowhere/out.json', 'cannot write it'],
])('refuses %s as --out before any work', async (_, out, reason) => {
  const { stderr, exitCode } = await attempt(folder, 'packhunt', 'train', 'my hinge.gen', '--out', out, ...QUICKLY);
  expect(exitCode).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(`${out}: ${reason}`)]);
  expect(read('stick.txt')).toBe('X');
});

it('says that a body cannot walk, as a result and not an error', async () => {
  const { stdout, stderr, exitCode } = await attempt(folder, 'packhunt', 'train', 'stick.txt', '--out', 'stick.json');
  expect(exitCode).toBe(0);
  expect(stderr).toContain('did not learn to walk');
  expect(stdout).toMatch(/^after +0\.00 m\/s/m);
  expect(existsSync(join(folder, 'stick.json'))).toBe(true);
});
