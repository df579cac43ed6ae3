import type * as z from 'zod';
import { InputError } from './input-error.js';

type Issue = z.core.$ZodIssue;

const isOtherKind = ({ code, path }: Issue): boolean =>
  path.length === 0 && (code === 'invalid_type' || code === 'invalid_union');

/** Of a union's branches, the one that the value was meant for has most to say. */
function innermost(issue: Issue): Issue {
  const meant = issue.code === 'invalid_union' && issue.errors.find(([first]) => !isOtherKind(first));
  if (!meant) return issue;
  const inner = innermost(meant[0]);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

const nameOf = (path: PropertyKey[]): string =>
  path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`)).join('');

/** Throws an `InputError` that names the first field at fault. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = innermost(result.error.issues[0]);
  throw new InputError(path.length > 0 ? `${nameOf(path)}: ${message}` : message);
}
