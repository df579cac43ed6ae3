import { BUILT_IN_CREATURES } from '../../src/creatures/built-in.js';
import { chooseFile, copiedLink, download, MARKUP, packedSpaces, press } from './support/files.js';
import { drawFrames, linkTo, openGame, runTo, SMALL_LEVEL, waitForStatus, watchScenes } from './support/game.js';
import { expect, test } from './support/test.js';

/** More takes longer, and shows the same. */
const LEVEL_LOADS = Number(process.env.PACKHUNT_LEVEL_LOADS ?? 24);

test.use({ viewport: { width: 640, height: 480 } });

test('bad files and links get a message and lose nothing; names stay text', async ({ page }) => {
  const kept = JSON.stringify({ version: 1, data: [{ ...BUILT_IN_CREATURES[0], name: MARKUP }] });
  await watchScenes(page);
  await page.goto('#/levels');
  await page.evaluate((text) => localStorage.setItem('packhunt.creatures', text), kept);
  await page.reload();
  await page.getByLabel('Play as').selectOption({ label: `${MARKUP} (yours)` });

  const level = (fields: object): string => JSON.stringify({ ...SMALL_LEVEL, ...fields });
  const faults: [string, RegExp][] = [
    [level({ enemies: 1e6 }), /bad\.json.*enemies.*500/],
    [level({ enemies: undefined, enemys: 3 }), /did you mean "enemies"/],
    [level({ version: 99 }), /version/],
    ['['.repeat(50_000), /nest/],
    ['{"version": 1, "orders": [[0, 1', /line 1/],
  ];
  for (const [text, message] of faults) {
    await chooseFile(page, 'Open a file', 'bad.json', text);
    await expect(page.getByRole('alert')).toHaveText(message);
    await page.getByRole('button', { name: 'Dismiss' }).click();
  }

  await chooseFile(
    page,
    'Open a file',
    'good.json',
    `\uFEFF// mine\r\n${level({ name: MARKUP, hint: MARKUP, enemies: 2 })}`,
  );
  await waitForStatus(page, 'waiting');
  await expect(page.getByRole('heading')).toHaveText(MARKUP);
  await expect(page.getByRole('note')).toContainText(MARKUP);
  expect(await page.evaluate(() => scene.player.figure.name)).toBe(MARKUP);
  await expect(page.locator('img, b')).toHaveCount(0);
  await page.evaluate(() => scene.session.order(scene.player.position));
  await runTo(page);
  expect((await download(page, 'Save replay')).name).toBe('img-src-x-onerror-alert-1-b.replay.json');
  expect(await copiedLink(page, 'Copy link to replay')).toContain('#replay=');
  // The message must be within reach, though a dialog is open.
  await press(page, 'Dismiss');

  const links: [string, RegExp][] = [
    [(await linkTo()).slice(0, 40), /the level in this link/],
    [`#level=${packedSpaces(1000)}`, /limit/],
    ['#/play/open-feild', /did you mean "open-field"/],
    ['#/play/open-field?enemy=Nobody', /enemyCreature.*"Nobody"/],
  ];
  for (const [address, message] of links) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByRole('button', { name: 'Use the level’s creatures' }).click();
  await waitForStatus(page, 'waiting');
  expect(await page.evaluate(() => localStorage.getItem('packhunt.creatures'))).toBe(kept);
});

test('a crashed worker and a lost WebGL context each give a way back', async ({ page, faults }) => {
  await openGame(page, await linkTo({ size: 80 }));
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('planted'))));
  await expect(page.getByRole('alert')).toContainText('planted');
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes('planted')));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.waitForFunction(() => !scene.session.state.get().error);
  await runTo(page, 0);
  await page.keyboard.press('ArrowUp');
  await runTo(page, 50);

  await page.evaluate(() => scene.stage.renderer.forceContextLoss());
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await runTo(page, 100);
  await drawFrames(page);
  expect(await page.evaluate(() => scene.stage.renderer.info.render.triangles)).toBeGreaterThan(1000);
  expect(await page.evaluate(() => scene.stage.renderer.getContext().isContextLost())).toBe(false);
});

test('loading shows its progress, and a failed download can be tried again', async ({ page, context }) => {
  let see = (): void => {};
  const seen = new Promise<void>((resolve) => {
    see = resolve;
  });
  await context.route('**/*.wasm', (route) => seen.then(() => route.abort()), { times: 1 });
  await watchScenes(page);
  await page.goto(await linkTo());
  await expect(page.getByRole('progressbar', { name: 'Fetching the physics' })).toBeVisible();
  see();
  await page.getByRole('button', { name: 'Try again' }).click();
  await waitForStatus(page, 'waiting');
});

test('a download that stalls can be left, or tried again', async ({ page, context }) => {
  await context.route('**/*.wasm', () => {}, { times: 1 });
  await watchScenes(page);
  await page.goto(await linkTo());
  await expect(page.getByRole('link', { name: 'Levels' })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Fetching the physics' })).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await waitForStatus(page, 'waiting');
});

test('without WebGL it says so', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  for (const address of ['#/', '#/play']) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('This needs WebGL');
  }
});

test('a blocked store does not stop play', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  });
  await openGame(page, '#/play');
  await page.getByRole('button', { name: 'Mute' }).click();
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await runTo(page, 50);
});

test('memory stays level over level loads', async ({ page, context }) => {
  test.slow();
  // Lets the test see the engine's memory.
  await context.route('**/game-worker-*.js', async (route) => {
    const spy = `const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        self.engineMemory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
        return made;
      };`;
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${spy}}${await response.text()}` });
  });
  await openGame(page, await linkTo({ size: 40, enemies: 6, terrain: 'blocks', map: 'm 3 1 858' }));
  const devtools = await context.newCDPSession(page);
  const measureAfter = async (loads: number) => {
    for (let load = 0; load < loads; load++) {
      await page.evaluate(async () => {
        const before = scene;
        const until = async <T>(find: () => T) => {
          while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
          return find() as NonNullable<T>;
        };
        scene.session.setPaused(true);
        (await until(() => [...document.querySelectorAll('button')].find((b) => b.textContent === 'Restart'))).click();
        await until(() => scene !== before);
      });
      await drawFrames(page, 1);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const heap = await devtools.send('Runtime.getHeapUsage');
    const held = {
      ...(await page.evaluate(() => ({
        ...scene.stage.renderer.info.memory,
        shaders: scene.stage.renderer.info.programs?.length,
      }))),
      listeners: (await devtools.send('Memory.getDOMCounters')).jsEventListeners,
      workers: page.workers().length,
      engineBytes: await page.workers()[0].evaluate('engineMemory.buffer.byteLength'),
    };
    return { held, bytes: heap.usedSize + heap.backingStorageSize };
  };
  const early = await measureAfter(6);
  const late = await measureAfter(LEVEL_LOADS);
  test.info().annotations.push({ type: 'memory', description: JSON.stringify({ early, late }) });
  expect(late.held).toEqual(early.held);
  // The allowance is for code that is compiled as it warms up.
  expect(late.bytes - early.bytes).toBeLessThan(1_500_000);
});
