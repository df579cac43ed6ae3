/** Spells out control and invisible characters, which would hide a fault or steer a terminal. */
export const visible = (text: string): string =>
  text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** A piece of a user's text, made short and safe for a message. */
export const quote = (text: string): string => `"${visible(text.length > 60 ? `${text.slice(0, 60)}…` : text)}"`;

/** Any JSON value, likewise. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}
