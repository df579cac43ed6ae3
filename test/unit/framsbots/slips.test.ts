// What a programmer may get wrong in a call is refused there, and not later or never.
import { describe, expect, it } from 'vitest';
import { loadEngine, toMjcf, train, trial, writeCreature } from '../../../src/creatures/index.js';
import * as framsbots from '../../../src/framsbots/index.js';
import { engine, FIELD, newGame } from './games.js';

const { BALANCE, Game, Playback, packLink, playOut, readReplay, recordReplay, writeLevel, writeReplay } = framsbots;
const TWITCH = { name: 'Twitch', genotype: 'X[Sin]X[|,-1:1]', bend: 1 };

describe('a level or creature made in code', () => {
  it('gets the defaults of a file, so that its replay is the same game', () => {
    const game = newGame({ mode: undefined, terrain: 'Blocks', map: ['m 2 1', '56'], enemyCreature: TWITCH });
    const { hash } = playOut(game, { seconds: 2 });
    const playback = new Playback(engine, readReplay(writeReplay(recordReplay(game))));
    playback.seek(200);
    expect([playback.divergedAt, playback.game.hash()]).toEqual([undefined, hash]);
    playback.dispose();
    expect(JSON.parse(writeCreature(TWITCH))).toMatchObject({ distanceWeight: 0.02, smoothing: 0 });
  });

  it('may change just some figures', () => {
    expect(newGame({}, { balance: { lives: 7 } }).setup).toMatchObject({ lives: 7, balance: { ...BALANCE, lives: 7 } });
  });
});

it.each([
  [() => newGame({ enemys: 3 }), 'level: "enemys" is not a known field; did you mean "enemies"?'],
  [() => newGame({ edge: 'wall' }), 'level: edge: "wall" is not known'],
  [() => newGame({ dead: undefined }), 'level: dead: it is missing'],
  [() => newGame({}, { seed: 0.5 }), 'options: seed: it must be a whole number'],
  [() => newGame({}, { sead: 2 }), 'did you mean "seed"?'],
  [() => newGame({}, { balance: { biteDrain: Number.NaN } }), 'balance.biteDrain: it must be a number'],
  [() => new Game(engine, { level: 'open-field' }), 'level: it must be an object'],
  [() => new Game(engine, FIELD), 'options: "name" is not a known field'],
  [() => new Game(loadEngine(), { level: FIELD }), 'await loadEngine()'],
  [() => newGame().order({ x: 0, z: 0 }, 'run'), 'an order is "walk" or "throw"'],
  [() => playOut(newGame(), { player: 'idle' }), 'the player is "bot" or "still"'],
  [() => writeLevel({ ...FIELD, enemies: -1 }), 'enemies: it must be a whole number'],
  [() => writeCreature(Promise.resolve(TWITCH)), 'creature: name: it is missing'],
  [() => trial(engine, 'Dragger'), 'creature: it must be an object'],
  [() => toMjcf({ name: 'Twitch' }), 'creature: genotype: it is missing'],
  [() => train(TWITCH, {}), 'runJob must be a function'],
  [() => packLink(FIELD), 'a link carries { level }'],
])('refuses a slip, case %#', (call, message) => expect(async () => call()).rejects.toThrow(message));
