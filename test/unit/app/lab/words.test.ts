import { expect, test } from 'vitest';
import { shareReading } from '../../../../app/lab/scenes/words.js';

test.each([
  [0.597, '59%'],
  [0.57, '57%'],
  [0.9999, '99%'],
])('a share of %f reads as %s, on the screen and from the copied code', (share, text) => {
  const [, code, shown] = shareReading('Share', 'share', share);
  expect([shown, new Function('share', `return ${code}`)(share)]).toEqual([text, text]);
});
