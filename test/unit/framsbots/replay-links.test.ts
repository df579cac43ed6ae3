import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { Random } from '@packhunt/core/math';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { routeOf } from '../../../app/shell/route.js';
import { dailyGame } from '../../../src/framsbots/daily.js';
import { setupOf } from '../../../src/framsbots/game-options.js';
import {
  BUILT_IN_LEVELS,
  Playback,
  packLink,
  readReplay,
  recordReplay,
  unpackLink,
  writeReplay,
} from '../../../src/framsbots/index.js';
import { orderableSpot } from '../../../src/framsbots/orders.js';
import dictionary2 from '../../../src/framsbots/replay/link-dictionaries/2.json' with { type: 'json' };
import { InputError } from '../../../src/input/input-error.js';
import { engine } from './games.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const released = readReplay(fixture('releases/e86a7b5/replays/pack.replay'));

/** A minute of the app's orders under busy keys: four a second while one is held, and a turn every half second. */
function minuteOf(game) {
  const setup = setupOf(game);
  const random = new Random(setup.seed);
  const hash = () => Array.from({ length: 16 }, () => random.index(16).toString(16)).join('');
  const orders = [];
  const player = { x: 0, z: 0 };
  for (let tick = 0, way = 0; tick < 6000; ) {
    const isTurn = random.index(5) < 2;
    const wait = isTurn ? 2 + random.index(22) : 25 + random.index(3);
    const ahead = (metres) => ({ x: player.x + metres * Math.cos(way), z: player.z + metres * Math.sin(way) });
    Object.assign(player, orderableSpot(ahead(wait * (0.02 + 0.001 * random.index(20))), setup.level));
    if (isTurn) way += (Math.PI / 4) * [-2, -1, 1, 2][random.index(4)];
    const { x, z } = ahead(9);
    const spot = orderableSpot({ x: Math.round(10 * x) / 10, z: Math.round(10 * z) / 10 }, setup.level);
    orders.push({ kind: random.index(40) ? 'walk' : 'throw', tick, ...spot });
    tick += wait;
  }
  return recordReplay({ setup, orders, tick: 6000, hashes: Array.from({ length: 61 }, hash), hash });
}

it('a minute on any built-in or daily level fits a chat message, and loses only digits of its hashes', async () => {
  const dailies = Array.from({ length: 14 }, (_, day) => dailyGame(`2027-01-${10 + day}`));
  for (const game of [...BUILT_IN_LEVELS.map((level) => ({ level, seed: 987_654 })), ...dailies]) {
    const replay = minuteOf(game);
    const link = `https://a-long-user-name.github.io/packhunt/#${await packLink({ replay })}`;
    expect(link.length, `${game.level.name}; see "Links" in docs/replays.md`).toBeLessThanOrEqual(1950);
    const { replay: opened } = await unpackLink(link);
    expect(writeReplay({ ...opened, hashes: replay.hashes })).toBe(writeReplay(replay));
    expect(replay.hashes.filter((hash, second) => !hash.startsWith(opened.hashes[second]))).toEqual([]);
  }
});

it('a link of version 2 opens as it was made, whatever the built-in levels and creatures become', async () => {
  expect(createHash('sha256').update(dictionary2.join('')).digest('hex').slice(0, 16)).toBe('4eca5ac73389d48a');
  expect((await unpackLink(fixture('replay-link-v2.txt'))).replay).toEqual(released);
});

it('short hashes still find the second at which a game diverges, also after it is saved or linked again', async () => {
  const classic = readReplay(fixture('replays/classic.replay'));
  const hashes = classic.hashes.map((hash) => hash.slice(0, 2));
  const { replay } = await unpackLink(
    await packLink({ replay: { ...classic, hashes: hashes.with(2, hashes[2] === '00' ? '01' : '00') } }),
  );
  const playback = new Playback(engine, readReplay(writeReplay(replay)));
  onTestFinished(() => playback.dispose());
  playback.seek(replay.ticks);
  expect(playback.divergedAt).toBe(2);
});

it.each([').', '.', '>', '%22),'])('a link opens with %s after it', async (tail) => {
  for (const name of ['replay-link-v2.txt', 'releases/e86a7b5/challenge-link.txt', 'link-v1.txt']) {
    const link = fixture(name).trim();
    expect(await unpackLink(link + tail)).toEqual(await unpackLink(link));
  }
});

it.each(['#/daily', '#/endless?seed=otter&edition=2', '#/endless?seed=Hello.', '#replay=2abc&from=game'])(
  'the app takes %s the same with ")." after it',
  (hash) => {
    const partsOf = ({ screen, path, query }) => [screen, path, String(query)];
    expect(partsOf(routeOf(`${hash}).`))).toEqual(partsOf(routeOf(hash)));
    expect(hash.endsWith(String(routeOf(hash).query))).toBe(true);
  },
);

it('a link that is cut off, of a later version or too large is refused, and a changed one throws nothing else', async () => {
  const link = fixture('replay-link-v2.txt').trim();
  for (const cut of [1, 8, 100]) await expect(unpackLink(link.slice(0, -cut))).rejects.toThrow('damaged or cut off');
  await expect(unpackLink('replay=2')).rejects.toThrow('damaged or cut off');
  await expect(unpackLink('replay=9abc')).rejects.toThrow('update Packhunt');
  const block = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: 3 });
  const bomb = Buffer.concat(Array(3000).fill(block)).toString('base64url');
  await expect(unpackLink(`replay=2${bomb}`)).rejects.toThrow('unpacks to more than');
  const changes = fc.tuple(fc.integer({ min: 8, max: link.length - 1 }), fc.constantFrom(...'Az3_'));
  await fc.assert(
    fc.asyncProperty(changes, async ([at, letter]) => {
      await unpackLink(link.slice(0, at) + letter + link.slice(at + 1)).catch((error) =>
        expect(error).toBeInstanceOf(InputError),
      );
    }),
  );
});
