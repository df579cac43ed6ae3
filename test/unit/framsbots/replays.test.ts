import { deflateSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { PHYSICS } from '../../../src/creatures/physics.js';
import {
  Playback,
  packLink,
  playOut,
  readReplay,
  recordReplay,
  unpackLink,
  writeReplay,
} from '../../../src/framsbots/index.js';
import { resultOf } from '../../../src/framsbots/play-out.js';
import { engine, FIELD, newGame, run } from './games.js';

function record(level = {}, options = {}) {
  const game = newGame({ size: 40, ...level }, options);
  const result = playOut(game, { seconds: 4.25 });
  return { result, text: writeReplay(recordReplay(game)) };
}

function open(text) {
  const playback = new Playback(engine, readReplay(text));
  onTestFinished(() => playback.dispose());
  return playback;
}

function playToEnd(text) {
  const playback = open(text);
  playback.seek(Number.POSITIVE_INFINITY);
  return playback;
}

function edited(text, edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

describe('a game', () => {
  it('is the same for a seed, and another for another seed', () => {
    const hashes = [1, 1, 2].map((seed) => record({}, { seed }).result.hash);
    expect(hashes[1]).toBe(hashes[0]);
    expect(hashes[2]).not.toBe(hashes[0]);
  });
});

describe('a replay', () => {
  it.each([
    [{}, {}],
    [
      { enemyCreature: 'random', playerCreature: BUILT_IN_CREATURES[1].name, terrain: 'heights', map: 'r 4 4' },
      { seed: -5 },
    ],
    [
      {},
      { physics: { ...PHYSICS, gravity: 12 }, balance: { longestLull: 1 }, roster: BUILT_IN_CREATURES.toReversed() },
    ],
  ])('runs to the same end under its own creatures and figures, case %#', (level, options) => {
    const { result, text } = record(level, options);
    const playback = playToEnd(text);
    expect([playback.divergedAt, resultOf(playback.game)]).toEqual([undefined, result]);
    expect(writeReplay(readReplay(text))).toBe(text);
  });

  it('keeps orders given at any time, several in a tick, or never', () => {
    const game = newGame();
    expect(playToEnd(writeReplay(recordReplay(game))).divergedAt).toBeUndefined();
    for (const seconds of [1.234, 0, 0.01, 1, 0]) {
      game.order({ x: game.orders.length / 3, z: seconds });
      run(game, seconds);
    }
    expect(playToEnd(writeReplay(recordReplay(game))).game.hash()).toBe(game.hash());
  });

  it('seeks forward, back, and a little at a time', () => {
    const { result, text } = record();
    const playback = open(text);
    playback.seek(150);
    const hash = playback.game.hash();
    playback.seek(300);
    expect([playback.seek(150, 100), playback.game.tick]).toEqual([false, 100]);
    expect([playback.seek(150, 100), playback.game.hash()]).toEqual([true, hash]);
    while (!playback.finished) playback.step();
    playback.step();
    expect(resultOf(playback.game)).toEqual(result);
  });

  it.each([
    ['seed', 0, (data) => data.seed++],
    ['first order', 1, (data) => data.orders.shift()],
    ['later order', 3, (data) => (data.orders = [...data.orders.filter(([tick]) => tick < 200), [200, -17, 13]])],
    ['final hash', 5, (data) => (data.finalHash = '0'.repeat(16))],
  ])('with another %s diverges at second %d, and stops there', (_, second, edit) => {
    const playback = playToEnd(edited(record().text, edit));
    expect(playback.divergedAt).toBe(second);
    expect(playback.game.seconds).toBeLessThanOrEqual(second);
  });

  it('is refused when cut off anywhere', () => {
    const { text } = record();
    for (let length = 1; length < text.length - 1; length += 7)
      expect(() => readReplay(text.slice(0, length))).toThrow('cut off');
  });

  it.each([
    [(data) => data.version++, 'version: it is 3'],
    [(data) => data.pursuit++, 'update Packhunt'],
    [(data) => delete data.pursuit, 'pursuit: it is missing'],
    [(data) => delete data.balance, 'balance: it is missing'],
    [(data) => delete data.balance.biteDrain, 'balance.biteDrain: it is missing'],
    [(data) => data.level.version++, 'level.version'],
    [(data) => data.hashes.pop(), 'hashes: 425 ticks need 5, and it has 4'],
    [(data) => data.orders.push([0, 0, 0]), 'its tick is out of order'],
    [(data) => data.orders.unshift([0, 'x', 0]), 'orders[0][1]: it must be a number'],
    [(data) => delete data.physics.gravity, 'physics.gravity: it is missing'],
    [(data) => data.creatures.pop(), 'level: playerCreature: there are no creatures'],
    [(data) => (data.ticks = 1e12), 'ticks: it must be a whole number from 0 to 1440000'],
  ])('is refused with a fault, case %#', (edit, message) => {
    expect(() => readReplay(edited(record().text, edit))).toThrow(message);
  });
});

describe('a link', () => {
  it('carries a level, a creature or a replay', async () => {
    const replay = readReplay(record().text);
    for (const shared of [
      { level: { ...FIELD, name: 'Łąka 草原 🌿' } },
      { creature: BUILT_IN_CREATURES[0] },
      { replay },
    ]) {
      const fragment = await packLink(shared);
      expect(fragment).toMatch(/^\w+=[\w-]+$/);
      expect(shared).toMatchObject(await unpackLink(`https://example.org/game/#${fragment}`));
    }
  });

  it('of another kind is left alone', async () => expect(await unpackLink('#/lab?level=3')).toBeUndefined());

  it('is refused when cut off or damaged', async () => {
    const fragment = await packLink({ level: FIELD });
    for (const broken of [
      fragment.slice(0, -8),
      fragment.slice(0, 40),
      'level=',
      'level=%%%',
      fragment.replace(/.{4}$/, 'AAAA'),
    ]) {
      await expect(unpackLink(broken)).rejects.toThrow(/the level in this link: it is (damaged|empty)/);
    }
  });

  it('is refused before it unpacks to gigabytes', async () => {
    // A flushed block can be repeated: this is 3 GB of spaces.
    const block = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: 3 });
    const bomb = Buffer.concat([block, ...Array(3000).fill(block.subarray(2))]).toString('base64url');
    await expect(unpackLink(`replay=${bomb}`)).rejects.toThrow('unpacks to more than 10000000 characters');
  });
});
