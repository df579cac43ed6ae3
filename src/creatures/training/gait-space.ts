import { clamp, exp, tanh } from '@packhunt/core/math';
import type { Gait, Stroke } from './gait.js';
import type { Twin } from './mirror.js';

/** How the two sides move: half a stride apart, together, or each muscle on its own. */
export type Style = 'alternate' | 'bound' | 'free';

/** One number of the search, and the sites it adds to. */
interface Gene {
  field: keyof Stroke;
  shares: { site: number; sign: number }[];
}

const FIELDS = ['rest', 'sine', 'cosine', 'follow'] as const;
/** Strides a second. */
const SLOWEST = 0.8;
const FASTEST = 3.2;
const WEAKEST = 0.25;

/** The gaits that a search can reach from a starting one, as vectors. Tying mirrored muscles halves their length. */
export class GaitSpace {
  private readonly genes: Gene[] = [];

  constructor(
    private readonly origin: Gait,
    style: Style,
    twins: readonly Twin[] | undefined,
    steered: boolean,
  ) {
    // Seen in a mirror, a left turn is a right turn, and an alternating gait is half a stride on.
    const swing = style === 'alternate' ? -1 : 1;
    const mirrored = { rest: 1, sine: swing, cosine: swing, follow: -1 };
    for (const site of origin.strokes.keys()) {
      for (const field of FIELDS) {
        if (field === 'follow' ? !steered : site === origin.bend) continue;
        const own = { site, sign: 1 };
        const twin = style === 'free' ? undefined : twins?.[site];
        const sign = (twin?.sign ?? 1) * mirrored[field];
        if (!twin || (twin.site === site && (sign > 0 || site === origin.bend)))
          this.genes.push({ field, shares: [own] });
        else if (twin.site > site) this.genes.push({ field, shares: [own, { site: twin.site, sign }] });
      }
    }
  }

  /** The length of its vectors. All zeros is the starting gait. */
  get size(): number {
    return this.genes.length + 2;
  }

  gaitAt([tempo, power, ...values]: readonly number[]): Gait {
    const { origin } = this;
    const strokes = origin.strokes.map((stroke) => ({ ...stroke }));
    this.genes.forEach(({ field, shares }, gene) => {
      for (const { site, sign } of shares) strokes[site][field] += sign * values[gene];
    });
    return {
      tempo: clamp(origin.tempo * exp(tempo / 2), SLOWEST, FASTEST),
      power: clamp(origin.power + tanh(power) / 2, WEAKEST, 1),
      reach: origin.reach,
      bend: origin.bend,
      strokes,
    };
  }
}
