import { expect, test } from 'vitest';
import { deliver } from '../../../app/ui/files.js';

async function isHandedOver(bytes: Uint8Array): Promise<boolean> {
  let isHanded = false;
  await deliver(new File([bytes], 'dropped'), () => {
    isHanded = true;
  });
  return isHanded;
}

test('a picture is not taken for text in a wrong encoding', async () => {
  expect(await isHandedOver(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))).toBe(false);
  expect(await isHandedOver(Buffer.from('name:Zoë', 'latin1'))).toBe(true);
  expect(await isHandedOver(Buffer.from('\ufeffname:Zoë', 'utf16le'))).toBe(true);
});
