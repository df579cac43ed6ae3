/** What modifiers change and later sticks inherit. */
export const STARTING_TRAITS = {
  length: 1,
  curve: 0,
  twist: 0,
  friction: 0.4,
  weight: 1,
  power: 0.25,
  assimilation: 0.25,
  stamina: 0.25,
  ingestion: 0.25,
  energy: 1,
  red: 0.5,
  green: 0.5,
  blue: 0.5,
  thickness: 0.2,
};

export type Traits = typeof STARTING_TRAITS;

type Trait = keyof Traits;

/** Each letter moves a trait a fraction of the way to a target. */
const MODIFIERS: Record<string, [trait: Trait, target: number, fraction: number]> = {
  L: ['length', 2, 0.3],
  l: ['length', 0.33, 0.3],
  C: ['curve', 2, 0.25],
  c: ['curve', -2, 0.25],
  Q: ['twist', Math.PI / 2, 0.3],
  q: ['twist', -Math.PI / 2, 0.3],
  F: ['friction', 4, 0.2],
  f: ['friction', 0, 0.2],
  W: ['weight', 2, 0.3],
  w: ['weight', 0.5, 0.3],
  M: ['power', 1, 0.8],
  m: ['power', 0, 0.4],
  A: ['assimilation', 1, 0.8],
  a: ['assimilation', 0, 0.4],
  S: ['stamina', 1, 0.8],
  s: ['stamina', 0, 0.4],
  I: ['ingestion', 1, 0.8],
  i: ['ingestion', 0, 0.4],
  E: ['energy', 10, 0.1],
  e: ['energy', 0, 0.1],
  D: ['red', 1, 0.25],
  d: ['red', 0, 0.25],
  G: ['green', 1, 0.25],
  g: ['green', 0, 0.25],
  B: ['blue', 1, 0.25],
  b: ['blue', 0, 0.25],
  H: ['thickness', 0.7, 0.25],
  h: ['thickness', 0.05, 0.25],
};

/** These always sum to 1, so more of one is less of the others. */
const COMPETING: Trait[] = ['power', 'assimilation', 'stamina', 'ingestion'];

export const isModifier = (letter: string): boolean => letter in MODIFIERS;

export function modify(traits: Traits, letter: string): void {
  const [trait, target, fraction] = MODIFIERS[letter];
  traits[trait] += (target - traits[trait]) * fraction;
  if (!COMPETING.includes(trait)) return;
  const sum = traits.power + traits.assimilation + traits.stamina + traits.ingestion;
  for (const rival of COMPETING) traits[rival] /= sum;
}

/** After each stick, traits other than colour and energy drift back toward their starting values. */
export function fade(traits: Traits): void {
  const drift = (trait: Trait, fraction: number): void => {
    traits[trait] += (STARTING_TRAITS[trait] - traits[trait]) * fraction;
  };
  traits.curve *= 0.66;
  traits.twist *= 0.66;
  for (const trait of ['length', 'weight', 'thickness'] as const) drift(trait, 0.5);
  for (const trait of ['friction', ...COMPETING] as const) drift(trait, 0.2);
}

/** Framsticks passes angles, lengths and old-style muscles through text of six significant digits. */
export const sixDigits = (value: number): number => Number(value.toPrecision(6));
