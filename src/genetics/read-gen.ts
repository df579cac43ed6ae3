import { InputError } from '../input/input-error.js';
import { quote } from '../input/text.js';
import { LIMITS } from './limits.js';
import { type GenSteering, readSteering, STEERING_FIELD } from './steering-field.js';

/** One `org:` of a `.gen` file. It has a genotype, which may yet fail to grow, or the reason why it has none. */
export type GenEntry = {
  /** Empty if the file gives none. */
  name: string;
  /** Of its `org:`, from 1. */
  line: number;
  /** Only in an entry that Packhunt wrote. */
  steering?: GenSteering;
} & ({ genotype: string; error?: undefined } | { genotype?: undefined; error: string });

export interface GenFile {
  entries: GenEntry[];
  /** What was left unread outside the entries, such as an `#include`. Fit to show. */
  warnings: string[];
}

/** Holds a name with line breaks as a JSON string, since a plain value cannot hold every such name. */
export const EXACT_NAME_FIELD = 'name_json';

interface GenObject {
  isOrg: boolean;
  line: number;
  fields: Map<string, string>;
  error?: string;
}

/** Lists the creatures in the text of a Framsticks `.gen` file. A broken entry does not affect the others. */
export function readGen(text: string): GenFile {
  if (text.length > LIMITS.fileCharacters) {
    throw new InputError(`a .gen file may have at most ${LIMITS.fileCharacters} characters`);
  }
  // Real files have stray CRs inside their lines, so a CR ends a line only in a file with no LF.
  const lines = text.includes('\n') ? text.replaceAll('\r', '').split('\n') : text.split('\r');
  const orgs: GenObject[] = [];
  const warnings: string[] = [];
  let object: GenObject | undefined;

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at].trimStart();
    if (line === '') {
      object = undefined;
    } else if (line.startsWith('#')) {
      if (/^#include\b/.test(line)) {
        const file = quote(line.slice('#include'.length).replaceAll('"', '').trim());
        warnings.push(`line ${at + 1}: #include ${file} is not followed; open that file on its own`);
      }
    } else if (!object || opensOrg(line)) {
      if (!line.trimEnd().endsWith(':')) continue;
      object = { isOrg: opensOrg(line), line: at + 1, fields: new Map() };
      if (object.isOrg) orgs.push(object);
    } else if (line.includes(':')) {
      const colon = line.indexOf(':');
      const field = line.slice(0, colon).trimEnd().toLowerCase();
      const { value, last } = readValue(lines, at, line.slice(colon + 1));
      if (value === undefined) {
        object.error = `line ${at + 1}: the value of ${quote(field)} has no closing ~`;
        if (!object.isOrg) warnings.push(object.error);
      } else {
        object.fields.set(field, value.replaceAll('\\~', '~'));
      }
      at = last;
    }
    if (orgs.length + warnings.length > LIMITS.fileEntries) {
      throw new InputError(`line ${at + 1}: a .gen file may have at most ${LIMITS.fileEntries} entries`);
    }
  }
  return { entries: orgs.map(toEntry), warnings };
}

export const opensOrg = (line: string): boolean => line.trim().toLowerCase() === 'org:';

/** The value that starts on line `first`, unless it is never closed, and the last line that belongs to it. */
function readValue(lines: string[], first: number, rest: string): { value?: string; last: number } {
  if (!rest.startsWith('~')) return { value: rest, last: first };
  let nextOrg: number | undefined;
  for (let at = first + 1; at < lines.length; at++) {
    if (opensOrg(lines[at])) nextOrg ??= at;
    const tilde = lines[at].search(/(?<!\\)~/);
    if (tilde < 0) continue;
    // This tilde opens a value of a later entry, so our own is missing.
    if (nextOrg !== undefined && lines[at][tilde - 1] === ':') break;
    return { value: [...lines.slice(first + 1, at), lines[at].slice(0, tilde)].join('\n'), last: at };
  }
  return { last: (nextOrg ?? lines.length) - 1 };
}

function toEntry({ line, fields, error }: GenObject): GenEntry {
  const name = exactName(fields.get(EXACT_NAME_FIELD)) ?? fields.get('name') ?? '';
  const genotype = fields.get('genotype');
  const steering = readSteering(fields.get(STEERING_FIELD));
  if (error === undefined && genotype !== undefined) return { name, genotype, line, ...(steering && { steering }) };
  return { name, error: error ?? `line ${line}: this org has no genotype field`, line };
}

function exactName(json: string | undefined): string | undefined {
  if (!json?.startsWith('"')) return undefined;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
