import { dailyGame } from '../../src/framsbots/daily.js';
import { press } from './support/files.js';
import { endGame, watchScenes } from './support/game.js';
import { expect, test } from './support/test.js';

// Far from UTC, so that only the local midnight passes.
test.use({
  viewport: { width: 560, height: 560 },
  timezoneId: 'Pacific/Auckland',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const WIN = { status: 'won', tick: 4230, score: 1180 } as const;

test('the daily level changes at midnight, and a game that began before it counts toward the streak', async ({
  page,
}) => {
  const setClock = (time: string): Promise<void> => page.clock.setFixedTime(`${time}+13:00`);
  const expectMenuOf = (date: string): Promise<void> =>
    expect(page.getByRole('heading', { name: dailyGame(date).level.name, level: 2 })).toBeVisible();
  await watchScenes(page);
  await setClock('2027-01-04T23:59');
  await page.goto('#/daily');
  await expectMenuOf('2027-01-04');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await endGame(page, { status: 'lost' });
  await press(page, 'Try again');
  await page.waitForFunction(() => scene.session.takesOrders);
  expect(await page.evaluate(async () => (await scene.session.record()).setup)).toMatchObject(dailyGame('2027-01-04'));

  await setClock('2027-01-05T00:01');
  await endGame(page, WIN);
  await press(page, 'Copy result');
  await expect(page.getByText('Result copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Framsbots daily 2027-01-04 · Won in 0:42\.3 on try 2 · 1,180 points · 1-day streak · http.*#\/daily$/,
  );
  await press(page, 'Play again');
  await expect(page.getByText('Practice · 4 January')).toBeVisible();

  await page.goBack();
  await expectMenuOf('2027-01-05');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await endGame(page, WIN);
  await page.getByRole('link', { name: 'Daily' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: '2-day streak' })).toBeVisible();

  // A page that is left open follows the date.
  await setClock('2027-01-07T00:00');
  await expectMenuOf('2027-01-07');
  await expect(page.getByRole('heading', { name: 'Win today to start a streak' })).toBeVisible();
});
