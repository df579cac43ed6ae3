import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { readCreature, writeCreature } from '../../../src/creatures/creature-file.js';
import { BUILT_IN_LEVELS } from '../../../src/framsbots/index.js';
import { readGen, writeGen } from '../../../src/genetics/index.js';
import { file, folder, packhunt } from './packhunt.js';

const LEVEL = { version: 1, name: 'Mine', size: 40, edge: 'fence', terrain: 'flat', enemies: 2, dead: 'freeze' };
const level = file('my level.json', LEVEL);
const mixed = file(
  'mixed.gen',
  '#include "other.gen"\norg:\nname:Good\ngenotype:X[Sin]X[|,-1:1]\n\norg:\nname:Bad\ngenotype:X?\n\norg:\nname:Stick\ngenotype:X\n',
);
const textOf = (path) => readFileSync(path, 'utf8');

async function expectRefusal(args, ...pieces) {
  const { status, stdout, stderr } = await packhunt(...args);
  expect([status, stdout]).toEqual([1, '']);
  for (const piece of pieces) expect(stderr).toContain(piece);
}

describe('the program', () => {
  it.each(['levels', 'play', 'replay', 'inspect', 'trial', 'train', 'export'])('has help for %s', async (command) => {
    expect(await packhunt(command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: packhunt ${command}`),
    });
  });

  it('suggests a command for a slip', () => expectRefusal(['plya'], 'did you mean "play"?'));

  it('ends with status 1 and one line for a bad file', () => {
    const path = file('bad.json', { ...LEVEL, enemies: 1e6 });
    const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'play', path], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      1,
      `error: ${path}: enemies: it must be a whole number from 1 to 500, not 1000000\n`,
    ]);
  });
});

describe('levels', () => {
  it('lists them as a table and as JSON', async () => {
    const [{ id, name, enemies }] = BUILT_IN_LEVELS;
    expect((await packhunt('levels')).stdout.trim().split('\n')).toHaveLength(BUILT_IN_LEVELS.length + 1);
    expect((await packhunt('levels', '--json')).json()[0]).toEqual({ id, name, mode: 'classic', enemies });
  });
});

describe('play', () => {
  const hashOf = async (...args) => (await packhunt('play', ...args, '--seconds', 0.5, '--json')).json().hash;

  it('gives a time-out and a loss as results', async () => {
    const timedOut = await packhunt('play', level, '--seconds', 1.5, '--json');
    expect([timedOut.status, timedOut.json()]).toEqual([
      0,
      { outcome: 'timeout', seconds: 1.5, enemiesLeft: 2, hash: expect.stringMatching(/^[0-9a-f]{16}$/) },
    ]);
    expect(await packhunt('play', level, '--player', 'still')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(': lost after'),
    });
  });

  it('finds a built-in level by id or name', async () => {
    const [{ id, name }] = BUILT_IN_LEVELS;
    expect(await hashOf(name.toUpperCase())).toBe(await hashOf(id));
  });

  it('has a hash that depends on the game, and not on its name', async () => {
    expect(await hashOf(file('renamed.json', { ...LEVEL, name: 'Other' }))).toBe(await hashOf(level));
    expect(await hashOf(level, '--seed', 2)).not.toBe(await hashOf(level));
  });

  it.each([
    [{ map: 'm 1 1 9' }, 'map: it is not used, as "terrain" is "flat"'],
    [{ hunt: { sightRange: 5 } }, 'hunt: it is not used, as "mode" is not "hunt"'],
    [{ mode: 'hunt', hunt: { routes: [[[12, 12]], [[-12, 12]], [[12, -12]]] } }, 'hunt.routes[2]: it and any later'],
    [{ name: 'Caf\xe9' }, 'some of it is not UTF-8'],
  ])('warns of a likely slip, case %#', async (changes, warning) => {
    const path = file('slip.json', Buffer.from(JSON.stringify({ ...LEVEL, ...changes }), 'latin1'));
    const { status, stderr } = await packhunt('play', path, '--seconds', 0);
    expect([status, stderr]).toEqual([0, expect.stringContaining(`warning: ${path}: ${warning}`)]);
  });

  it.each(['--player-creature', '--enemy-creature'])('takes %s by name or from a file', async (option) => {
    const creature = BUILT_IN_CREATURES[1];
    const byName = await hashOf(level, option, creature.name.toLowerCase());
    expect(await hashOf(level, option, file('creature.json', writeCreature(creature)))).toBe(byName);
    expect(await hashOf(level)).not.toBe(byName);
  });

  it.each([
    [['open-feld'], 'did you mean "open-field"?'],
    [['gone.json'], 'gone.json: cannot read it: no such file'],
    [[folder], 'it is a folder'],
    [[level, '--seed', '1.5'], 'whole number'],
    [[level, '--seconds', 'soon'], 'It must be a number'],
    [[level, '--player', 'me'], 'bot, still'],
    [[level, '--enemy-creature', 'stridr'], 'did you mean "Strider"?'],
    [[level, '--enemy-creature', mixed], 'holds 3 creatures'],
    [[level, '--player-creature', file('bare.txt', 'XXX')], 'bare.txt: "bare" has no "bend"'],
    [[level, '--record', '--json'], "--json: a file's name is missing"],
    [[mixed], 'it is a .gen file of genotypes, not a level file'],
    [[file('newt.json', writeCreature(BUILT_IN_CREATURES[0]))], 'newt.json: it is a creature, not a level'],
    [[file('both.json', [LEVEL, LEVEL])], 'it is a list, but a file holds one level'],
    [[level, '--record', join(folder, 'no', 'folder.json')], 'cannot write it'],
  ])('refuses case %#', (args, message) => expectRefusal(['play', ...args], message));

  it.each([
    ['crowd.json', { ...LEVEL, enemies: 300 }, 'enemies: 300 do not fit'],
    ['vast.json', { ...LEVEL, terrain: 'blocks', map: 'r 90000 90000' }, 'from 1 to 200'],
    ['later.json', { ...LEVEL, version: 2 }, 'version: it is 2'],
    ['deep.json', '['.repeat(50_000), 'more than 32 deep'],
    ['long.json', ' '.repeat(40_000_000), 'more than 10000000 characters'],
    ['unmarked utf-16.json', Buffer.from(JSON.stringify(LEVEL), 'utf16le'), 'save it as UTF-8'],
  ])('refuses %s by name', (name, content, message) => expectRefusal(['play', file(name, content)], name, message));
});

describe('replay', () => {
  const recording = join(folder, 'game.replay.json');
  const record = (path, ...args) => packhunt('play', level, '--seconds', 3, '--record', path, '--json', ...args);

  it('gives what play gave', async () => {
    await record(recording);
    const played = await record(recording, '--seed', 9);
    expect((await packhunt('replay', recording, '--json')).json()).toEqual(played.json());
    expect(readdirSync(folder).filter((name) => name.startsWith('game.'))).toEqual(['game.replay.json']);
  });

  it('says where an edited one diverges, and that a cut one is cut', async () => {
    await record(recording);
    const data = JSON.parse(textOf(recording));
    data.hashes[2] = data.hashes[1];
    await expectRefusal(['replay', file('edited.json', data)], 'edited.json', 'at second 2');
    await expectRefusal(['replay', file('cut.json', textOf(recording).slice(0, 900))], 'cut.json', 'cut off');
  });

  it('is not recorded over another kind of file unasked', async () => {
    const precious = file('precious.json', LEVEL);
    await expectRefusal(['play', level, '--record', precious], 'already exists');
    expect(JSON.parse(textOf(precious))).toEqual(LEVEL);
    expect((await record(precious, '--force')).status).toBe(0);
  });
});

describe('a mixed .gen file', () => {
  const refusal = { name: 'Bad', valid: false, error: expect.stringContaining('column 2') };

  it('is inspected whole, with the bad entry and the #include reported', async () => {
    const { status, stderr, json } = await packhunt('inspect', mixed, '--json');
    const stick = {
      name: 'Stick',
      valid: true,
      parts: [
        [0, 0, 0],
        [1, 0, 0],
      ],
      joints: [[0, 1]],
      neurons: [],
      friction: [0.4, 0.4],
    };
    expect([status, json()]).toEqual([1, [expect.objectContaining({ name: 'Good', valid: true }), refusal, stick]]);
    expect(stderr).toMatch(
      /mixed.gen: line 1: #include "other.gen" is not followed.*\n.*mixed.gen: "Bad", which begins on line 6: /,
    );
    expect((await packhunt('inspect', mixed)).stdout).toMatch(
      /1 +Good +3 +2 +2 +1\n2 +Bad +not valid\n3 +Stick +2 +1 +0 +none/,
    );
  });

  it('is tried whole, with goals only for a creature that has a bend muscle', async () => {
    const unsteered = (name) => ({ name, speed: expect.any(Number), flung: false });
    const { status, json } = await packhunt('trial', mixed, '--json');
    expect([status, json()]).toEqual([1, [unsteered('Good'), refusal, unsteered('Stick')]]);
    const [good, , stick] = (await packhunt('trial', mixed, '--bend', 1, '--smoothing', 2, '--json')).json();
    expect([good.goalSeconds.length, stick.error]).toEqual([16, expect.stringContaining('there is no neuron 1')]);
  });

  it('is exported without the bad entry', async () => {
    const out = join(folder, 'good.gen');
    expect((await packhunt('export', mixed, '--out', out)).status).toBe(1);
    expect(readGen(textOf(out)).entries.map(({ name }) => name)).toEqual(['Good', 'Stick']);
  });
});

describe('--name', () => {
  const names = ['', 'Twin', 'twin', 'Żółw'.normalize('NFD'), '1'];
  const zoo = file('zoo.gen', writeGen(names.map((name, at) => ({ name, genotype: 'X'.repeat(at + 1) }))));
  const out = join(folder, 'picked.json');

  it.each([
    ['3', 'XXX'],
    [' żółw', 'XXXX'],
    ['1', 'XXXXX'],
    ['', 'X'],
  ])('picks by name or else by number: "%s"', async (name, genotype) => {
    await packhunt('export', zoo, '--name', name, '--out', out, '--force');
    expect(readCreature(textOf(out)).genotype).toBe(genotype);
  });

  it('refuses a name that two share', () => expectRefusal(['trial', zoo, '--name', 'twin'], 'a number instead: 2, 3'));

  it('keeps a bend muscle that was found by trial', async () => {
    const flags = ['--name', 'good', '--bend', 1, '--smoothing', 4];
    expect((await packhunt('trial', mixed, ...flags, '--json')).json()).toHaveLength(1);
    await packhunt('export', mixed, ...flags, '--out', out, '--force');
    expect(readCreature(textOf(out))).toMatchObject({ name: 'Good', bend: 1, smoothing: 4 });
  });
});

it('does not train into a file whose ending names another format', () =>
  expectRefusal(['train', 'strider', '--out', join(folder, 'trained.gen')], 'end its name in .json'));

describe('export', () => {
  it('writes a creature file and MJCF, and replaces a file only when told to', async () => {
    const [creature] = BUILT_IN_CREATURES;
    const out = join(folder, 'exported.json');
    await packhunt('export', creature.name, '--out', out);
    await expectRefusal(['export', creature.name, '--format', 'mjcf', '--out', out], 'already exists');
    expect(readCreature(textOf(out))).toEqual(creature);
    await packhunt('export', creature.name, '--format', 'mjcf', '--out', out, '--force');
    expect(textOf(out)).toMatch(/^<mujoco model="Strider">/);
  });

  it('writes nothing for a bad creature', async () => {
    const out = join(folder, 'nothing.xml');
    await expectRefusal(['export', file('bad.txt', 'X?'), '--out', out], 'bad.txt: genotype');
    expect(existsSync(out)).toBe(false);
  });
});

describe("a user's text", () => {
  const name = '\u001b]0;x\u0007\u009b2J\r\u202e"/><body>../x 草';
  const isHarmless = (text) => !/[\p{Cc}\u202e]/u.test(text.replaceAll('\n', ''));
  const creature = file('named.json', { version: 1, name, genotype: 'X' });

  it.each([
    [['inspect', creature]],
    [['trial', creature]],
    [['play', file('named level.json', { ...LEVEL, name }), '--seconds', 0]],
    [['play', file('field.json', { [name]: 1 })]],
    [['play', `${name}.json`]],
    [['play', level, '--seed', name]],
  ])('cannot steer the terminal, case %#', async (args) => {
    const { stdout, stderr } = await packhunt(...args);
    expect(stdout + stderr).toContain('草');
    expect(isHarmless(stdout + stderr)).toBe(true);
  });

  it('is printed as it is spelled in any script, in columns that line up', async () => {
    const names = ['می\u200cرود', '👩\u200d🔬', '草\u3000原'];
    const path = file('scripts.gen', writeGen(names.map((each) => ({ name: each, genotype: 'X' }))));
    const { stdout } = await packhunt('inspect', path);
    expect(stdout).toContain(`1  ${names[0]}   2 `);
    expect(stdout).toContain(`2  ${names[1]}      2 `);
    expect(stdout).toContain(`3  ${names[2]}  2 `);
  });

  it('comes back exactly from JSON', async () => {
    const { stdout, json } = await packhunt('inspect', creature, '--json');
    expect([isHarmless(stdout), json()[0].name]).toEqual([true, name]);
  });

  it('stays an attribute in MJCF', async () => {
    const out = join(folder, 'named.xml');
    await packhunt('export', creature, '--out', out);
    expect(textOf(out)).not.toContain('<body>');
  });
});
