import { deflateSync } from 'node:zlib';
import { readGen, writeGen } from '../../src/genetics/index.js';
import { download } from './support/files.js';
import { expect, test } from './support/test.js';
import { Workshop } from './support/workshop.js';

const WORK = 'XX(X,llX,X)';

test('a .gen file is listed, with its broken entries named, and the draft before it is kept', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill(WORK);
  const lines = [
    '\ufeff#include "more.gen"',
    'org:\nname:Вилка\ngenotype:X(X,X)',
    'org:\nname:Typo\ngenotype:X?X',
    'org:\nname:Hollow',
    'org:\ngenotype:/*9*/RFLB',
  ];
  await shop.drop('zoo.gen', lines.join('\n\n').replaceAll('\n', '\r\n'));
  await expect(page.getByRole('dialog')).toContainText('#include "more.gen" is not followed');
  await expect(page.getByRole('listitem')).toHaveText([
    /^Вилка.*4 parts/,
    /^Typo.*"\?" is not an f1 gene/,
    /^Hollow.*no genotype/,
    /^Entry 4.*4 joints/,
  ]);
  await shop.press(/^Вилка/);
  await expect(shop.genotype).toHaveValue('X(X,X)');
  await shop.press('Open', 'Earlier drafts', /Set aside/);
  await expect(shop.genotype).toHaveValue(WORK);
});

test('a name stays text in the page, in files, in their names and in a link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const name = '../<img src=x onerror=alert(1)>"/><body>';
  const shop = await Workshop.open(page);
  const choosing = page.waitForEvent('filechooser');
  await shop.press('Open', 'Choose a file');
  const buffer = Buffer.from(writeGen([{ name, genotype: 'XX[|][<img>]' }]));
  await (await choosing).setFiles({ name: '<img>.gen', mimeType: 'text/plain', buffer });
  await expect(shop.name).toHaveValue(name);
  await shop.press('Save', 'Keep it');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(`Save ${name}`);
  await expect(page.locator('img')).toHaveCount(0);

  const gen = await download(page, 'Export .gen');
  expect(gen.name).toMatch(/^[\w-]+\.gen$/);
  expect(readGen(gen.text).entries).toMatchObject([{ name, genotype: 'XX[|][<img>]' }]);
  const modelName = (xml) => new DOMParser().parseFromString(xml, 'text/xml').documentElement.getAttribute('model');
  expect(await page.evaluate(modelName, (await download(page, 'Export MJCF')).text)).toBe(name);
  await shop.press('Copy a link');
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await shop.press('Close', 'Open', 'Yours');
  await expect(page.getByRole('listitem')).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
  await shop.press(`Remove ${name}`, 'Earlier drafts');
  await expect(page.getByRole('listitem')).toContainText(`${name}Removed`);
  await shop.press('Starters', /^Newt/);
  await page.goto(link);
  await expect(shop.name).toHaveValue(name);
  // Or a reload would open it again.
  await expect(page).toHaveURL(/#\/workshop$/);
});

test('a bad file or link gives a message and loses nothing', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill(WORK);
  const told = (text) => expect(page.getByRole('alert').filter({ hasText: text })).toBeVisible();
  const files = [
    ['later.json', '{ "version": 2 }', /"later.json": version: it is 2/],
    ['typo.json', '{ "version": 1, "name": "", "genotipe": "X" }', /"typo.json": .*"genotipe".*"genotype"/],
    ['deep.json', '['.repeat(50_000), /"deep.json": .*nested more than/],
    ['notes.gen', 'Buy milk', /"notes.gen": it holds no creature/],
  ] as const;
  for (const [name, text, message] of files) {
    await shop.drop(name, text);
    await told(message);
  }

  await shop.drop('bend.json', '{ "version": 1, "name": "B", "genotype": "XX", "bend": 33 }');
  await expect(shop.button(/^B bend: there is no neuron 33/)).toBeDisabled();
  await shop.press('Close');

  const packed = deflateSync(Buffer.alloc(100e6, ' ')).toString('base64url');
  await page.goto(`#creature=${packed}`);
  await told(/the creature in this link: it unpacks to more than/);
  await page.goto(`#creature=${packed.slice(0, 41)}`);
  await told(/the creature in this link: it is damaged or cut off/);
  await page.reload();
  await expect(shop.genotype).toHaveValue(WORK);
});

test('with the browser’s storage full, a creature is not called kept', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill(WORK);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await shop.press('Save', 'Keep it');
  await expect(page.getByRole('alert')).toContainText('no room to keep it');
  await shop.press('Close', 'Save');
  await expect(shop.button('Keep it')).toBeVisible();
});

test('a training that fails says so, also when typing has left the bend behind', async ({ page, context }) => {
  const shop = await Workshop.open(page);
  await shop.press('Open', 'Built in', /^Strider/, 'Shape');
  await shop.genotype.fill(WORK);
  await context.route('**/*.wasm', (route) => route.abort());
  await shop.press('Train');
  await expect(shop.training.getByRole('alert')).toContainText(/Training broke off.*Your creature is as it was/);
});

test('a crashed worker gives a way back, in the pen and in training', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill(WORK);
  await shop.press('Watch');
  await expect(shop.reading).toHaveText('Paused');
  await shop.crash('pen');
  await shop.press('Resume');
  await expect(page.getByRole('alert')).toContainText('The simulation stopped');
  await shop.press('Start it again');
  await expect(shop.reading).toContainText('not steered');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await shop.press('Pause', 'Thorough', 'Train');
  await expect(shop.genotype).toHaveValue(/\[\|/);
  await shop.crash('trainer');
  await expect(page.getByRole('alert')).toContainText(/out of memory.*The best so far is kept/);
  await expect(shop.genotype).toHaveValue(/\[\|/);
  await expect.poll(() => page.workers().length).toBe(1);
  await shop.press('Train again');
  await expect(shop.training).toContainText('Learning to walk');
});
