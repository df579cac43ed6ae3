import type { Random } from '@packhunt/core/math';
import { exp, log } from '@packhunt/core/math';

const zeros = (count: number): number[] => new Array<number>(count).fill(0);
const sumOfSquares = (values: readonly number[]): number => values.reduce((sum, value) => sum + value * value, 0);

/** The lower triangle L with L·Lᵀ equal to `matrix`, of which only the lower triangle is read. */
function cholesky(matrix: readonly number[][]): number[][] {
  const factor = matrix.map((_, row) => zeros(row + 1));
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let k = 0; k < column; k++) rest -= factor[row][k] * factor[column][k];
      factor[row][column] = row === column ? Math.sqrt(Math.max(rest, 1e-20)) : rest / factor[column][column];
    }
  }
  return factor;
}

export interface SearchOptions {
  start: readonly number[];
  /** Standard deviation of the first samples. */
  spread: number;
  /** Samples in a round; at least 4. */
  population: number;
  random: Random;
}

/**
 * Hansen's covariance matrix adaptation evolution strategy with its usual constants, sampling through a Cholesky
 * factor. It maximises. It is written here because the same seed must give the same bits in every JavaScript engine.
 */
export class CmaEs {
  /** The centre of the search: on a noisy score, a better guess than the best sample. */
  mean: number[];
  private spread: number;
  private readonly population: number;
  private readonly random: Random;
  private readonly weights: number[];
  private readonly covariance: number[][];
  private spreadPath: number[];
  private shapePath: number[];
  private samples: { normal: number[]; step: number[] }[] = [];

  constructor({ start, spread, population, random }: SearchOptions) {
    this.mean = [...start];
    this.spread = spread;
    this.population = population;
    this.random = random;
    const ranks = zeros(population >> 1).map((_, rank) => log((population + 1) / 2) - log(rank + 1));
    const total = ranks.reduce((sum, weight) => sum + weight);
    this.weights = ranks.map((weight) => weight / total);
    this.covariance = start.map((_, row) => [...zeros(row), 1]);
    this.spreadPath = zeros(start.length);
    this.shapePath = zeros(start.length);
  }

  /** The points to score next. */
  ask(): number[][] {
    const factor = cholesky(this.covariance);
    this.samples = zeros(this.population).map(() => {
      const normal = this.mean.map(() => this.random.normal());
      return { normal, step: factor.map((row) => row.reduce((sum, value, k) => sum + value * normal[k], 0)) };
    });
    return this.samples.map(({ step }) => this.mean.map((value, i) => value + this.spread * step[i]));
  }

  /** Takes the scores of the last `ask`, in its order. */
  tell(scores: readonly number[]): void {
    const { weights, samples, mean } = this;
    const size = mean.length;
    const best = samples
      .map((sample, index) => ({ ...sample, score: scores[index] }))
      .sort((a, b) => b.score - a.score)
      .slice(0, weights.length);
    const blend = (key: 'normal' | 'step'): number[] =>
      mean.map((_, i) => best.reduce((sum, sample, rank) => sum + weights[rank] * sample[key][i], 0));
    const mass = 1 / sumOfSquares(weights);
    const extend = (path: number[], by: number[], rate: number): number[] =>
      path.map((value, i) => (1 - rate) * value + Math.sqrt(rate * (2 - rate) * mass) * by[i]);

    const step = blend('step');
    this.mean = mean.map((value, i) => value + this.spread * step[i]);

    const pathRate = (4 + mass / size) / (size + 4 + (2 * mass) / size);
    const rankOneRate = 2 / ((size + 1.3) * (size + 1.3) + mass);
    const rankManyRate = Math.min(1 - rankOneRate, (2 * (mass - 2 + 1 / mass)) / ((size + 2) * (size + 2) + mass));
    const path = extend(this.shapePath, step, pathRate);
    this.shapePath = path;
    this.covariance.forEach((entries, row) => {
      for (let column = 0; column <= row; column++) {
        let selected = 0;
        for (let rank = 0; rank < best.length; rank++)
          selected += weights[rank] * best[rank].step[row] * best[rank].step[column];
        const kept = (1 - rankOneRate - rankManyRate) * entries[column];
        entries[column] = kept + rankOneRate * path[row] * path[column] + rankManyRate * selected;
      }
    });

    const spreadRate = (mass + 2) / (size + mass + 5);
    const damping = 1 + 2 * Math.max(0, Math.sqrt((mass - 1) / (size + 1)) - 1) + spreadRate;
    const unbiasedLength = Math.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size));
    this.spreadPath = extend(this.spreadPath, blend('normal'), spreadRate);
    this.spread *= exp((spreadRate / damping) * (Math.sqrt(sumOfSquares(this.spreadPath)) / unbiasedLength - 1));
  }
}
