import { quote } from '../../input/text.js';
import { GenotypeError } from '../genotype-error.js';
import type { IgnoredParameters } from '../ignored.js';
import { LIMITS } from '../limits.js';
import { WEIGHT } from '../neuron-classes.js';
import { fit, type NumberRule, ranged, readNumber, unbounded, whole } from '../numbers.js';
import { readFields } from './fields.js';

const TEXT = '';
const FREE = unbounded(0);
const INDEX = whole(ranged(-1, -1, Infinity));
const DELTA = ranged(0, -2, 2);
const ANGLES = { rx: FREE, ry: FREE, rz: FREE };
const COLOR = { vr: ranged(1, 0, 1), vg: ranged(1, 0, 1), vb: ranged(1, 0, 1) };
const NOTES = { i: TEXT, Vstyle: TEXT };

/** The fields of each kind of line, in the order in which bare values fill them. */
export const FIELDS = {
  p: {
    x: FREE,
    y: FREE,
    z: FREE,
    sh: whole(ranged(0, 0, 3)),
    s: ranged(1, 0.1, 10),
    sx: unbounded(1),
    sy: unbounded(1),
    sz: unbounded(1),
    h: ranged(0, 0, 1),
    dn: ranged(1, 0.2, 5),
    fr: ranged(0.4, 0, 4),
    ing: ranged(0.25, 0, 1),
    as: ranged(0.25, 0, 1),
    ...ANGLES,
    ...NOTES,
    vs: ranged(0.2, 0.05, 0.7),
    ...COLOR,
  },
  j: {
    p1: INDEX,
    p2: INDEX,
    ...ANGLES,
    dx: DELTA,
    dy: DELTA,
    dz: DELTA,
    sh: whole(ranged(0, 0, 1)),
    stif: ranged(1, 0, 1),
    rotstif: ranged(1, 0, 1),
    stam: ranged(0.25, 0, 1),
    ...NOTES,
    ...COLOR,
  },
  n: { p: INDEX, j: INDEX, d: TEXT, ...NOTES },
  c: { n1: INDEX, n2: INDEX, w: WEIGHT, i: TEXT },
  m: { se: unbounded(1), Vstyle: TEXT },
} satisfies Record<string, Record<string, NumberRule | string>>;

/** Framsticks lets a joint give way by these. Here every joint is rigid, as at their default. */
const STIFFNESSES = ['stif', 'rotstif'];

type Kind = keyof typeof FIELDS;

export type Values<K extends Kind> = {
  [Name in keyof (typeof FIELDS)[K]]: (typeof FIELDS)[K][Name] extends string ? string : number;
};

export interface Line<K extends Kind> {
  kind: K;
  offset: number;
  values: Values<K>;
  /** The offset of each field that was written. */
  given: { [Name in keyof Values<K>]?: number };
}

type AnyLine = { [K in Kind]: Line<K> }[Kind];

export const defaultValues = <K extends Kind>(kind: K): Values<K> =>
  Object.fromEntries(
    Object.entries(FIELDS[kind]).map(([name, rule]) => [name, typeof rule === 'string' ? rule : rule.default]),
  ) as Values<K>;

/** The lines of an f0 genotype, one at a time, with their numbers checked and clamped. */
export function* readLines(text: string, start: number, ignored?: IgnoredParameters): Generator<AnyLine> {
  for (const { 0: content, index } of text.slice(start).matchAll(/\S[^\r\n]*/g)) {
    if (content.startsWith('#')) continue;
    const offset = start + index;
    if (!/^[pjncm]:/.test(content)) {
      throw new GenotypeError('an f0 line starts with p:, j:, n:, c:, m: or #', text, offset);
    }
    const kind = content[0] as Kind;
    const rules: Record<string, NumberRule | string> = FIELDS[kind];
    const values: Record<string, number | string> = defaultValues(kind);
    const given: Record<string, number> = {};
    const ignore = (name: string): void => ignored?.add(`${kind}:`, name);
    for (const field of readFields(content.slice(2), Object.keys(rules), offset + 2, ignore)) {
      const rule = rules[field.name];
      const refuse = (expected: string): GenotypeError =>
        new GenotypeError(`${field.name} must be ${expected}, not ${quote(field.value)}`, text, field.offset);
      values[field.name] = typeof rule === 'string' ? field.value : readNumeric(field.value, rule, refuse);
      given[field.name] = field.offset;
      if (STIFFNESSES.includes(field.name) && values[field.name] !== 1) ignore(field.name);
    }
    yield { kind, offset, values, given } as AnyLine;
  }
}

function readNumeric(value: string, rule: NumberRule, refuse: (expected: string) => Error): number {
  const number = readNumber(value);
  if (number === undefined || (rule.integer && !Number.isInteger(number))) {
    throw refuse(rule.integer ? 'a whole number' : 'a number');
  }
  const fitted = fit(number, rule);
  if (Math.abs(fitted) > LIMITS.magnitude) throw refuse(`within ±${LIMITS.magnitude}`);
  return fitted;
}
