// Safari's documented ways, played by stand-ins in Chromium.
import { press } from './support/files.js';
import { endGame, holdStill, linkTo, openGame } from './support/game.js';
import { expect, test } from './support/test.js';

declare global {
  var audio: { state: string; resumes: number };
  var copied: Promise<string>;
}

test.use({ viewport: { width: 560, height: 440 }, reducedMotion: 'reduce' });

test('interrupted audio is resumed by a sound or a gesture, however many voices wait', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.audio = { state: 'running', resumes: 0 };
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => audio.state });
    AudioContext.prototype.resume = async () => void audio.resumes++;
    // No voice ever ends, as none does during an interruption.
    AudioScheduledSourceNode.prototype.stop = () => {};
  });
  await openGame(page, await linkTo());
  await holdStill(page);
  await page.mouse.click(280, 150);
  const resumesBySound = await page.evaluate(() => {
    for (const name of ['won', 'life', 'lost', 'munch', 'freeze', 'clatter'] as const) scene.sound(name);
    audio.state = 'interrupted';
    scene.sound('pop');
    return audio.resumes;
  });
  expect(resumesBySound).toBe(1);
  await page.keyboard.press('j');
  expect(await page.evaluate(() => audio.resumes)).toBe(2);
});

test('links are copied within the click, and messages show without popovers', async ({ page }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(HTMLElement.prototype, 'togglePopover');
    Reflect.deleteProperty(HTMLElement.prototype, 'popover');
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== 'popover') setAttribute.call(this, name, value);
    };
    const duringClick =
      <T>(write: (data: T) => Promise<string>) =>
      async (data: T) => {
        if (window.event?.type !== 'click') throw new DOMException('too late', 'NotAllowedError');
        globalThis.copied = write(data);
        await copied;
      };
    navigator.clipboard.writeText = duringClick(async (text: string) => text);
    navigator.clipboard.write = duringClick(async ([item]: ClipboardItems) =>
      (await item.getType('text/plain')).text(),
    );
  });
  const expectCopy = async (button: string, fragment: string): Promise<void> => {
    await page.getByRole('button', { name: button }).click();
    await expect.poll(() => page.evaluate(() => globalThis.copied)).toContain(fragment);
    await expect(page.getByText('Link copied')).toBeInViewport();
    await press(page, 'Dismiss');
  };
  await openGame(page, await linkTo());
  await endGame(page, { status: 'lost', lives: 2 });
  await expectCopy('Copy link to replay', '#replay=');
  await expectCopy('Challenge a friend', '#challenge=');
  await press(page, 'Watch replay');
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await expectCopy('Copy link', '#replay=');
  await press(page, 'Edit this level');
  await expect(page.getByRole('heading', { name: 'Level editor' })).toBeVisible();
  await expectCopy('Copy link', '#level=');
});

test('a file chooser filters only by endings that iOS knows', async ({ page }) => {
  const filterAt = async (address: string): Promise<string | null> => {
    await page.goto(address);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
    return chooser.element().getAttribute('accept');
  };
  expect(await filterAt('#/replay')).toBe('.json');
  // Levels may end in .jsonc, which iOS knows no better than a creature's .gen.
  expect(await filterAt('#/levels')).toBe('');
});
