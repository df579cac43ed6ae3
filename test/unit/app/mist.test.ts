import { expect, test } from 'vitest';
import { Mist } from '../../../app/game/hunt/mist.js';

const beliefAt = (x: number) => ({ chances: [{ position: { x, y: 0, z: 0 }, chance: 1 }] });

function show(mist: Mist, x: number, frames: number): void {
  for (let frame = 0; frame < frames; frame++) mist.update(beliefAt(x), 1 / 60);
}

test('the mist eases to each new belief, and is not uploaded again until that changes', () => {
  const mist = new Mist(40);
  for (const x of [-10, 10]) {
    const atOnce = new Mist(40);
    atOnce.update(beliefAt(x), Infinity);
    const widestGap = () => Math.max(...atOnce.map.cells.map((value, cell) => Math.abs(value - mist.map.cells[cell])));
    show(mist, x, 1);
    expect(widestGap()).toBeGreaterThan(200);
    show(mist, x, 180);
    expect(widestGap()).toBeLessThanOrEqual(1);
    const { version } = mist.map.texture;
    show(mist, x, 5);
    expect(mist.map.texture.version).toBe(version);
  }
});
