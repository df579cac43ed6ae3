export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** A whole number stands for itself. Any other text gives a number too, whatever its letter case and outer blanks. */
export function seedOf(text: string): number {
  const word = text.trim().toLowerCase().normalize();
  if (/^-?\d{1,9}$/.test(word)) return Number(word);
  return [...word].reduce((sum, character) => (31 * sum + (character.codePointAt(0) as number)) % 999_999_937, 0);
}
