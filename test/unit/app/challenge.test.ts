import { expect, test } from 'vitest';
import { hrefToChallenge, unpackChallenge } from '../../../app/challenge/challenge-link.js';
import { GhostRecorder } from '../../../app/challenge/ghost-recorder.js';
import { TICKS_PER_POSE } from '../../../app/challenge/protocol.js';
import { whoDidBetter } from '../../../app/challenge/verdict.js';
import { FIELD } from '../../../app/game/frame.js';
import { Score } from '../../../app/game/score.js';
import { loadEngine } from '../../../src/creatures/engine.js';
import { Bot, Game, recordReplay } from '../../../src/framsbots/index.js';

const engine = await loadEngine();

/** Enemies so weak that the game is soon won. */
function playShortGame() {
  const level = { name: 'Pen', size: 40, edge: 'fence', terrain: 'flat', enemies: 1, dead: 'kill' };
  const game = new Game(engine, { level, balance: { enemyEnergy: 150 } });
  const [bot, score, path] = [new Bot(game), new Score(), []];
  do {
    path.push(game.player.position);
    bot.play();
    game.step();
    for (const event of game.events) score.add({ ...event, tick: game.tick });
  } while (game.status === 'playing');
  game.dispose();
  return {
    replay: recordReplay(game),
    path,
    result: { isWon: game.status === 'won', score: score.total, seconds: game.seconds },
  };
}

async function runGhost(replay) {
  const recorder = await GhostRecorder.open(engine, replay);
  const stretches = [recorder.nextStretch()];
  while (!stretches.at(-1).result) stretches.push(recorder.nextStretch());
  return { poses: stretches.flatMap(({ poses }) => poses), result: stretches.at(-1).result };
}

const played = playShortGame();

test('running a challenge link gives the path and the score of the game that made it', async () => {
  const link = await hrefToChallenge(played.replay);
  const { poses, result } = await runGhost(await unpackChallenge(link.replace('#challenge=', '')));
  expect(result).toEqual(played.result);
  expect(result.score).toBeGreaterThan(100);
  const sampled = played.path.filter((_, tick) => tick % TICKS_PER_POSE === 0);
  expect(poses.map((pose) => pose[FIELD.z])).toEqual(sampled.map(({ z }) => Math.fround(z)));
});

test('a replay that was changed gives no score, and a link that was cut off says so', async () => {
  const orders = played.replay.orders.map((order) => ({ ...order, x: 9, z: 9 }));
  await expect(runGhost({ ...played.replay, orders })).rejects.toThrow('does not play out as recorded');
  await expect(unpackChallenge('eJyr')).rejects.toThrow(/the challenge in this link.*cut off/);
});

test.each([
  ['a win beats a loss', [true, 100, 90], [false, 900, 10]],
  ['then the score counts', [true, 900, 90], [true, 800, 10]],
  ['then the quicker win', [true, 500, 130], [true, 500, 140]],
  ['or the longer life', [false, 0, 20], [false, 0, 10]],
])('%s', (_, ...results) => {
  const [better, worse] = results.map(([isWon, score, seconds]) => ({ isWon, score, seconds }));
  expect([whoDidBetter(better, worse), whoDidBetter(worse, better), whoDidBetter(worse, worse)]).toEqual([
    'you',
    'friend',
    'neither',
  ]);
});
