import { readFile } from 'node:fs/promises';
import { constants, deflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect } from './test.js';

/** A name that would do harm anywhere but in text. */
export const MARKUP = '../<img src=x onerror=alert(1)>"/><b>';

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Presses a button that asks for a file, and answers it. */
export async function chooseFile(page: Page, button: string, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Presses a button that saves a file. */
export async function download(page: Page, button: string): Promise<{ name: string; path: string; text: string }> {
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = await saved.path();
  return { name: saved.suggestedFilename(), path, text: await readFile(path, 'utf8') };
}

/** Presses a button that copies a link. */
export async function copiedLink(page: Page, button = 'Copy link'): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, button);
  await expect(page.getByText('Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What follows the `=` of a link that unpacks to `megabytes` of spaces. One compressed block is repeated. */
export function packedSpaces(megabytes: number): string {
  const block = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...new Array(megabytes).fill(block)]).toString('base64url');
}
