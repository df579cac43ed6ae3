import fc from 'fast-check';

const joined = (pieces: fc.Arbitrary<string>, maxLength: number, separator = '') =>
  fc.array(pieces, { maxLength, size: 'max' }).map((list) => list.join(separator));

const number = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 1000);

const item = fc.oneof(
  fc.constantFrom('N', 'Sin', 'G', 'T', '|', '@', '*', 'Delay', 'Foo', '', ' ', '|x', 'A\rB', 'constructor'),
  fc
    .tuple(
      fc.constantFrom('0', '-1', '1', '2 ', 'G', 'T ', '*', '|', '!', '=', '/', 'p', 'r', 't', 'si', 'A:b'),
      number,
    )
    .map(([key, value]) => `${key}:${value}`),
);

const bracket = fc
  .tuple(fc.constantFrom('', '', '|', '@'), joined(item, 4, ','), fc.constantFrom(']', ']', ']', ')'))
  .map(([sign, items, close]) => `[${sign}${items}${close}`);

/** Valid f1, with everything that is tolerated: unbalanced groups, skipped text, odd neurons. */
const f1Genotype = fc
  .tuple(
    fc.constantFrom('', '/*1*/', '//1\n', '//1\r\n'),
    fc.constantFrom('X', '(X', 'CQ(,MX', 'X(((X'),
    joined(
      fc.oneof(fc.constantFrom(...'XXXXXXXX(((,,) \n\r'), fc.constantFrom(...'RrLlCcQqFfWwMmAsIDgBH'), bracket),
      40,
    ),
    fc.constantFrom('', '', '(X)junk[', '(X)~\\', '(X)\n\\~\n\norg:\nname:', '(X)\n\\'),
  )
  .map((pieces) => pieces.join(''));

/** A valid f0 tree of delta joints, sticks or solids, with a small brain. */
const f0Genotype = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(), number, number, number), { minLength: 1, maxLength: 8 }),
    fc.boolean(),
    fc.constantFrom('\n', '\r\n', '\r', '\n\n# n: note ~\n  '),
  )
  .map(([joints, solid, lineEnd]) =>
    [
      '//0',
      `p:sh=${solid ? 2 : 0}`,
      'n:d="Sin:0.2"',
      ...joints.flatMap(([parent, rx, ry, rz], index) => [
        `p:fr=${rx},vr=${ry},sh=${solid ? 1 : 0}`,
        `j:${parent % (index + 1)},${index + 1},${rx},${ry},${rz},1.5,sh=${Number(solid)}`,
        `n:j=${index},d=|:p=${rz}`,
        `c:${index + 1},${index},${ry}`,
      ]),
    ].join(lineEnd),
  );

const f9Genotype = joined(fc.constantFrom(...'LRBFDU'), 30).map((steps) => `/*9*/U${steps}`);

export const validGenotype = fc.oneof(f1Genotype, f0Genotype, f9Genotype);

const SHRAPNEL = [...'X()[],:=|@"\\~#-.e019 \n\r\0', 'p:', 'j:', 'n:', 'c:', 'dx=', 'sh=', '1e308', '__proto__', '😀'];

/** Valid text with a few stretches cut out or replaced. */
export const damaged = (source: fc.Arbitrary<string>) =>
  fc
    .tuple(source, fc.array(fc.tuple(fc.nat(), fc.nat(4), joined(fc.constantFrom(...SHRAPNEL), 3)), { maxLength: 4 }))
    .map(([text, edits]) =>
      edits.reduce((result, [position, cut, insert]) => {
        const at = position % (result.length + 1);
        return result.slice(0, at) + insert + result.slice(at + cut);
      }, text),
    );
