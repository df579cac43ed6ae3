import { isRecord } from './fields.js';
import { InputError } from './input-error.js';
import { parseJson } from './json.js';

/** For each kind of file, a field that it must have and that no other kind has. */
const TELLTALES = { level: 'terrain', creature: 'genotype', replay: 'finalHash' } as const;

export type FileKind = keyof typeof TELLTALES;

export function kindOf(data: unknown): FileKind | undefined {
  const fields = isRecord(data) ? Object.keys(data).map((name) => name.toLowerCase()) : [];
  const kinds = (Object.keys(TELLTALES) as FileKind[]).filter((kind) => fields.includes(TELLTALES[kind].toLowerCase()));
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** Comes before all other checks, since a later format may well have fields that this one lacks. */
function refuseLaterVersion(value: unknown, latest: number): void {
  if (!isRecord(value) || typeof value.version !== 'number' || value.version <= latest) return;
  throw new InputError(
    `version: it is ${value.version}, but this release of Packhunt reads up to ${latest}; update Packhunt`,
  );
}

/** Gives names to the values of a file in array form, which counts as version 1. Any other value passes as it is. */
function nameArrayFields(value: unknown, names: readonly string[]): unknown {
  if (!Array.isArray(value)) return value;
  if (value.length > names.length) {
    throw new InputError(`it has ${value.length} values, but the array form has ${names.length}: ${names.join(', ')}`);
  }
  return { version: 1, ...Object.fromEntries(value.map((member, at) => [names[at], member])) };
}

interface Format {
  kind: FileKind;
  version: number;
  /** The names of the values of its array form, if it has one. */
  arrayForm?: readonly string[];
}

/** The named fields of a file, from its text or its parsed data. Refuses another kind of file, or a later version. */
export function fieldsIn(source: string | object, { kind, version, arrayForm }: Format): unknown {
  if (
    typeof source === 'string' &&
    /^\s{0,99}org:[ \t]*$/im.test(source.slice(0, 100_000)) &&
    !/^\s*[{[]/.test(source)
  ) {
    throw new InputError(`it is a .gen file of genotypes, not a ${kind} file`);
  }
  if (ArrayBuffer.isView(source)) throw new InputError('it is bytes; read the file as UTF-8 text');
  const data = typeof source === 'string' ? parseJson(source) : source;
  const found = kindOf(data) ?? kind;
  if (found !== kind) throw new InputError(`it is a ${found}, not a ${kind}`);
  if (Array.isArray(data) && isRecord(data[0])) throw new InputError(`it is a list, but a file holds one ${kind}`);
  const fields = arrayForm ? nameArrayFields(data, arrayForm) : data;
  refuseLaterVersion(fields, version);
  return fields;
}
