import type { JSX } from 'preact';
import type { Model } from '../../../src/genetics/internal.js';

/** A model's sticks, seen from above and a little to the side. */
export function Portrait({ model: { parts, joints } }: { model: Model }): JSX.Element {
  const xs = parts.map(({ position: { x, y } }) => 0.87 * x + 0.5 * y);
  const ys = parts.map(({ position: { x, y, z } }) => 0.75 * (0.5 * x - 0.87 * y) - 0.66 * z);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = 1.25 * Math.max(2, right - left, bottom - top);
  const at = (part: number): string => `${xs[part]} ${ys[part]}`;
  return (
    <svg
      class="portrait"
      viewBox={`${(left + right - side) / 2} ${(top + bottom - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={joints.map(({ from, to }) => `M${at(from)}L${at(to)}`).join('')} stroke-width={side / 22} />
      <path class="parts" d={parts.map((_, part) => `M${at(part)}h0`).join('')} stroke-width={side / 13} />
    </svg>
  );
}
