import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { unpackChallenge } from '../../../app/challenge/challenge-link.js';
import { HostedGame } from '../../../app/game/worker/hosted-game.js';
import { loadFrozen } from '../../../src/framsbots/frozen/load.js';
import { TODAYS_PURSUIT } from '../../../src/framsbots/frozen/pursuits.js';
import { Game, Playback, readReplay, recordReplay, unpackLink, writeReplay } from '../../../src/framsbots/index.js';
import { engine } from './games.js';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), 'utf8');
const released = (name) => fixture(`releases/e86a7b5/${name}`);

/** Plays to the end, and returns the events and the last view of the hunt. */
function playThrough(replay) {
  const playback = new Playback(engine, replay);
  onTestFinished(() => playback.dispose());
  const events = [];
  while (!playback.finished) {
    playback.step();
    for (const { type } of playback.game.events) events.push(`${playback.game.tick} ${type}`);
  }
  const { pursuit, level } = replay.setup;
  const cause =
    pursuit === TODAYS_PURSUIT && level.mode === 'hunt'
      ? 'A release ran this pursuit. Before you change what it decides: npm run freeze-pursuit -- COMMIT'
      : 'The rules or the physics have changed: see "Changing the simulation" in docs/replays.md';
  expect([playback.divergedAt, playback.game.hash()], cause).toEqual([undefined, replay.finalHash]);
  return { events, hunt: playback.game.hunt };
}

const pinned = readdirSync(new URL('replays', FIXTURES), { recursive: true }).filter((name) =>
  name.endsWith('.replay'),
);

it.each(pinned)('%s plays as it was recorded', (name) => void playThrough(readReplay(fixture(`replays/${name}`))));

it.each(Object.entries(JSON.parse(released('replays/shown.json'))))(
  'the %s game of e86a7b5 ends on its hash, and shows what it showed',
  (name, { mist, ...shown }) => {
    const played = playThrough(readReplay(released(`replays/${name}.replay`)));
    expect(played).toMatchObject(shown);
    const chances = played.hunt?.pack?.chances;
    expect(chances && { places: chances.length, first: chances.slice(0, 3) }).toEqual(mist);
  },
);

it('a replay of version 1 keeps its pursuit when it is saved again', async () => {
  const { replay } = await unpackLink(released('replay-link.txt'));
  expect(replay).toEqual(readReplay(released('replays/daily.replay')));
  expect(JSON.parse(writeReplay(replay))).toMatchObject({ version: 2, pursuit: 1 });
  expect(readReplay(writeReplay(replay))).toEqual(replay);
});

it('an old challenge is played against the pursuit that the friend met, and so is its replay', async () => {
  const { setup, orders, hashes } = await unpackChallenge(released('challenge-link.txt').split('=')[1].trim());
  const hosted = await HostedGame.open(engine, { game: { ...setup, lives: 1 }, player: 'user' });
  onTestFinished(() => hosted.dispose());
  const { game } = hosted;
  while (game.seconds < 3) {
    for (const order of orders) if (order.tick === game.tick) hosted.order(order, order.kind);
    game.step();
  }
  expect(game.hashes).toEqual(hashes.slice(0, 4));
  const answer = readReplay(writeReplay(recordReplay(game)));
  expect(answer.setup.pursuit).toBe(1);
  playThrough(answer);
});

it('only an old hunt loads a frozen pursuit, and it never runs without it', async () => {
  const [classic, hunt] = ['classic', 'hunt'].map((name) => readReplay(released(`replays/${name}.replay`)).setup);
  expect(await loadFrozen(classic)).toBeUndefined();
  expect(await loadFrozen({ level: hunt.level })).toBeUndefined();
  expect(() => new Game(engine, hunt)).toThrow('pursuit 1 must be loaded first');
});
