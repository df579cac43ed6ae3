import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { readCreature, writeCreature } from '../../../src/creatures/creature-file.js';
import { readCreatures } from '../../../src/creatures/creature-list.js';
import { readReplay } from '../../../src/framsbots/index.js';
import { file, folder, packhunt } from './packhunt.js';

const measured = vi.hoisted(() => ({ longest: 0 }));
vi.mock('string-width', () => ({
  default(cell) {
    measured.longest = Math.max(measured.longest, cell.length);
    return cell.length;
  },
}));

const LEVEL = { version: 1, name: 'Żółw', size: 40, edge: 'fence', terrain: 'flat', enemies: 1, dead: 'kill' };
const ZOO = 'org:\nname:Good\ngenotype:XX\nvelocity:1\n\norg:\nname:Odd\ngenotype:X[T,ry:1]r\n';
const textOf = (path) => readFileSync(path, 'utf8');
const start = (args, stdio) => spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { stdio });

describe('when output fails', () => {
  it('still writes its file after the readers have left', async () => {
    const level = file('warned.json', { ...LEVEL, map: 'm 1 1 5' });
    const record = join(folder, 'unread.replay');
    const child = start(['play', level, '--seconds', '1', '--record', record], 'pipe');
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readReplay(textOf(record)).ticks).toBe(100);
  });

  it.skipIf(!existsSync('/dev/full'))('says so in one line when the disk is full', async () => {
    const child = start(['levels'], ['ignore', openSync('/dev/full', 'w'), 'pipe']);
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([
      'error: cannot write to standard output: no space left on device\n',
      [1, null],
    ]);
  });
});

describe('a file that could not be written is refused before any work', () => {
  const commands = [
    ['play', 'open-field', '--record'],
    ['train', 'strider', '--out'],
    ['export', 'strider', '--format', 'gen', '--out'],
  ];
  it.each([
    ['', 'is empty'],
    [join(folder, 'new/'), 'names a folder'],
    [join(file('plain', ''), 'below.json'), 'not a directory'],
    [join(folder, `${'n'.repeat(245)}.json`), 'name too long'],
  ])('case %#', async (path, reason) => {
    const before = readdirSync(folder);
    for (const command of commands) {
      const { status, stdout, stderr } = await packhunt(...command, path);
      expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(reason)]]);
    }
    expect(readdirSync(folder)).toEqual(before);
  });

  it('and so is a game too long for a replay', async () => {
    const result = await packhunt('play', 'open-field', '--seconds', 14401, '--record', join(folder, 'long.replay'));
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('at most 14400') });
  });
});

describe('an input', () => {
  const zoo = file('zoo.gen', ZOO);
  const zooText = file('zoo.txt', ZOO);
  const level = file('level.json', LEVEL);
  const creature = file('creature.json', writeCreature(BUILT_IN_CREATURES[0]));
  const link = join(folder, 'link.gen');
  symlinkSync(zoo, link);

  it.each([
    [zoo, ['export', zoo, '--out', zoo]],
    [zoo, ['export', zoo, '--out', link]],
    [zooText, ['train', zooText, '--name', 'good', '--out', zooText]],
    [creature, ['export', creature, '--format', 'mjcf', '--out', creature]],
    [level, ['play', level, '--record', level]],
    [creature, ['play', level, '--enemy-creature', creature, '--record', creature]],
  ])('is not replaced by less, even with --force, case %#', async (input, args) => {
    const before = textOf(input);
    const { status, stderr } = await packhunt(...args, '--force');
    expect([status, stderr, textOf(input)]).toEqual([1, expect.stringContaining('also an input'), before]);
  });

  it('that is a creature file may be rewritten in place', async () => {
    await packhunt('export', creature, '--smoothing', 3, '--out', creature, '--force');
    expect(readCreature(textOf(creature)).smoothing).toBe(3);
  });
});

describe('reading', () => {
  const littleEndian = (content) => Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le');

  it.each([
    ['little-endian', littleEndian],
    ['big-endian', (content) => littleEndian(content).swap16()],
  ])('takes %s UTF-16 as it takes UTF-8', async (_, encode) => {
    for (const [content, command, ...options] of [
      [JSON.stringify(LEVEL), 'play', '--seconds', 0],
      [ZOO, 'inspect'],
      ['XX(X,X)\n', 'inspect'],
    ]) {
      const { stdout } = await packhunt(command, file('wide.txt', encode(content)), ...options);
      expect(stdout).not.toBe('');
      expect(stdout).toBe((await packhunt(command, file('narrow.txt', content), ...options)).stdout);
    }
  });

  it('does not measure the whole of a huge name, which takes time as its square', async () => {
    const name = 'n'.repeat(100_000);
    const { stdout } = await packhunt('inspect', file('long.gen', `org:\nname:${name}\ngenotype:X\n`));
    expect([stdout.includes(name), measured.longest]).toEqual([true, 500]);
  });

  it("refuses a creature file's bad bend, unless --bend mends it", async () => {
    const wrong = JSON.stringify({ version: 1, name: 'a', genotype: 'XX[|]', bend: 33 });
    expect(readCreatures(wrong).entries).toEqual([{ name: 'a', error: expect.stringContaining('no neuron 33') }]);
    const out = join(folder, 'mended.json');
    expect((await packhunt('export', file('wrong.json', wrong), '--bend', 0, '--out', out)).status).toBe(0);
  });

  it('warns only of the creatures that are picked, and on export of what Framsticks would reject', async () => {
    const args = ['export', file('picked.gen', ZOO), '--out', join(folder, 'out.gen'), '--force', '--name'];
    expect((await packhunt(...args, 'good')).stderr).not.toContain('warning');
    expect((await packhunt(...args, 'odd')).stderr).toMatch(
      /picked.gen: .*"ry" of "T"\n.*out.gen: Framsticks may reject/,
    );
  });
});
