/** A field's text, unquoted, and where it stands. */
export interface Field {
  name: string;
  value: string;
  offset: number;
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/**
 * Reads `a, b, name=c` against the field names in their order, and lists the assignments as written.
 * Offsets count from `origin`. `onUnknown` gets each name that is not among them, and each bare value that has no field.
 */
export function readFields(
  text: string,
  names: readonly string[],
  origin = 0,
  onUnknown?: (item: string) => void,
): Field[] {
  const fields: Field[] = [];
  let index = 0;
  for (let start = 0; start <= text.length; ) {
    const { end, equals } = findItem(text, start);
    const valueStart = equals < 0 ? start : equals + 1;
    const raw = text.slice(valueStart, end);
    if (equals >= 0) {
      index = names.indexOf(text.slice(start, equals).trim());
      // Bare values after an unknown name have nowhere to go either.
      if (index < 0) index = names.length;
    }
    if (index < names.length && (equals >= 0 || raw.trim())) {
      const offset = origin + end - raw.trimStart().length;
      fields.push({ name: names[index], value: unquote(raw.trim()), offset });
    } else if (equals >= 0 || raw.trim()) {
      onUnknown?.(text.slice(start, equals < 0 ? end : equals).trim());
    }
    index++;
    start = end + 1;
  }
  return fields;
}

/** The end of the item at `start`, and its first `=` or −1. Neither counts inside quotes. */
function findItem(text: string, start: number): { end: number; equals: number } {
  let equals = -1;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    else if (quoted) at += letter === '\\' ? 1 : 0;
    else if (letter === ',') return { end: at, equals };
    else if (letter === '=' && equals < 0) equals = at;
  }
  return { end: text.length, equals };
}

function unquote(value: string): string {
  if (!value.startsWith('"')) return value;
  return value.replace(/\\(.)|"/gs, (_, escaped = '') => ESCAPES[escaped] ?? escaped);
}

/** A value as it must be written for `readFields` to return it. */
export const writeValue = (value: string): string =>
  /[,="\\]/.test(value) ? `"${value.replace(/["\\]/g, '\\$&')}"` : value;
