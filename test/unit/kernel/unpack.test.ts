import { expect, it } from 'vitest';
import { unpack } from '../../../packages/core/src/geometry/unpack.js';
import { pack } from '../../../scripts/pack-bytes.mjs';
import { dice } from '../world/random-scene.js';

it.each([1, 3, 256])('unpacks what was packed, of %d different bytes', (kinds) => {
  const roll = dice(kinds);
  for (const length of [0, 1, 4, 5, 140]) {
    const half = Array.from({ length }, () => Math.floor(roll.number(0, kinds)));
    const bytes = Uint8Array.from([...half, ...half]);
    expect(unpack(Buffer.from(pack(bytes)).toString('base64'), bytes.length)).toEqual(bytes);
  }
});
