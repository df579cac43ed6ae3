import { Random } from '@packhunt/core/math';
import { expect, it } from 'vitest';
import { CmaEs } from '../../../../src/creatures/training/cma-es.js';

it("finds the end of Rosenbrock's curved valley, which takes an adapting covariance", () => {
  const depth = (point) =>
    point.slice(1).reduce((sum, next, i) => sum - 100 * (next - point[i] ** 2) ** 2 - (1 - point[i]) ** 2, 0);
  const search = new CmaEs({ start: new Array(6).fill(0), spread: 0.3, population: 16, random: new Random(1) });
  for (let round = 0; round < 350; round++) search.tell(search.ask().map(depth));
  expect(search.mean).toEqual(new Array(6).fill(expect.closeTo(1, 3)));
});
