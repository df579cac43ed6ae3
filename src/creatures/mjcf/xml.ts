import type { Vector } from '@packhunt/core/math';

type Value = string | number | Vector | readonly (number | Vector)[] | undefined;

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML has no way to write these
const UNWRITABLE = /[\u0000-\u001f\ufffe\uffff]/g;

function format(value: Exclude<Value, undefined>): string {
  if (typeof value === 'string')
    return value.replace(UNWRITABLE, ' ').replace(/[<>&"]/g, (c) => `&#${c.charCodeAt(0)};`);
  // Rounding keeps exported files readable, and denormal numbers away from MuJoCo's reader, which refuses them.
  if (typeof value === 'number') return String(Math.round(value * 1e9) / 1e9);
  return ('x' in value ? [value.x, value.y, value.z] : value).map(format).join(' ');
}

/** An XML element. Attribute values are escaped, and undefined ones left out. */
export function element(tag: string, attributes: Record<string, Value> = {}, children: readonly string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${format(value)}"`,
  );
  const open = `<${tag}${written.join('')}`;
  return children.length === 0 ? `${open}/>` : `${open}>\n${children.join('\n')}\n</${tag}>`;
}
