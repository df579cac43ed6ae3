const spell = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Spells out the characters that would steer a terminal, or reorder a line. */
export const harmless = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, spell);

/** Also spells out those that would hide a fault. A joiner after a letter of another script is ordinary spelling. */
export const visible = (text: string): string =>
  text.replace(/(?! |(?<=\P{ASCII})\p{Join_Control})[\p{C}\p{Z}]/gu, spell);

/** Why a file's text has lost characters, if it has. Fit to show. */
export const encodingFault = (text: string): string | undefined =>
  text.includes('\ufffd') ? 'some of it is not UTF-8, and reads as "\ufffd"; save it as UTF-8' : undefined;

/** A piece of a user's text, made short and safe for a message. */
export const quote = (text: string): string => `"${visible(text.length > 60 ? `${text.slice(0, 60)}…` : text)}"`;

/** Any JSON value, likewise. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}
