import { press } from './support/files.js';
import { expect, test } from './support/test.js';
import { Workshop } from './support/workshop.js';

test('a UTF-16 file opens as a UTF-8 one does', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.press('Open');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a file')]);
  const buffer = Buffer.from('\ufefforg:\r\nname:Żółw\r\ngenotype:XX(X,X)\r\n', 'utf16le');
  await chooser.setFiles({ name: 'wide.gen', mimeType: 'text/plain', buffer });
  await expect(shop.name).toHaveValue('Żółw');
  await expect(shop.genotype).toHaveValue('XX(X,X)');
});
