import { launch } from 'puppeteer-core';
import { BALANCE, packLink, type Replay, readLevel } from '../../src/framsbots/index.js';
import { findFirefox } from './support/firefox.js';
import { recordBot } from './support/replays.js';
import { expect, test } from './support/test.js';

const SECONDS = 60;
const BLOCKS = { mode: 'hunt', terrain: 'blocks', map: 'm 5 5 85558 55555 55555 5555| 85556', edge: 'fence' };
const LAMPS = [
  [-12, 0],
  [0, 12],
  [12, -6],
];
/** Hills, blocks, and a pack among blocks at night, with several creatures in each. */
const LANDS: Record<string, object> = {
  classic: { terrain: 'heights', map: 'r*2+0 6 6 3', edge: 'teleport' },
  hunt: BLOCKS,
  night: { ...BLOCKS, hunt: { pack: {}, night: { lamps: LAMPS } } },
};
/** Everyone is hardier than usual, so that a game has crashes and deaths and still lasts. */
const HARDY = { ...BALANCE, playerEnergy: 1e6, enemyEnergy: 3 * BALANCE.enemyEnergy, tiringDrain: 1 };

async function recordMinute(kind: string): Promise<Replay> {
  const fields = { version: 1, name: kind, size: 56, enemies: 5, dead: 'freeze', enemyCreature: 'random' };
  const level = readLevel(JSON.stringify({ ...fields, ...LANDS[kind] }));
  for (let seed = 1; seed <= 10; seed++) {
    const { seconds, enemiesLeft, replay } = await recordBot({ level, seed, balance: HARDY }, SECONDS);
    if (seconds === SECONDS && enemiesLeft < level.enemies && enemiesLeft > 0) return replay;
  }
  throw new Error(`no ${kind} game had a death and lasted ${SECONDS} s`);
}

/**
 * Runs in the replay viewer: seeks to the end, and gives what the page then says. The hash in it is worked out by the
 * app's own worker, which needs no WebGL.
 */
async function watchToTheEnd(): Promise<string> {
  const until = async (selector: string): Promise<Element> => {
    for (;;) {
      const found = document.querySelector(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  await until('[aria-label="Position"]:enabled');
  dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
  return (await until('.replay-caption :is(.success, .error)')).textContent ?? '';
}

test.use({ viewport: { width: 320, height: 320 } });

test('a 60 s recording of each kind of game ends on the same hash in Node, Chromium and Firefox', async ({
  page,
  baseURL,
}) => {
  test.slow();
  const firefox = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 0, protocolTimeout: 0 });
  try {
    const [tab] = await firefox.pages();
    for (const kind of Object.keys(LANDS)) {
      const replay = await recordMinute(kind);
      const address = `${baseURL}#${await packLink({ replay })}`;
      const ending = `The recording ends at 1:00.0, exactly as recorded: ${replay.finalHash}`;
      await page.goto(address);
      expect.soft(await page.evaluate(watchToTheEnd), `${kind} in Chromium`).toBe(ending);
      await page.goto('about:blank');
      await tab.goto(address, { timeout: 0 });
      expect.soft(await tab.evaluate(watchToTheEnd), `${kind} in Firefox`).toBe(ending);
      await tab.goto('about:blank');
    }
  } finally {
    await firefox.close();
  }
});
