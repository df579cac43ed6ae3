// A field is declared once, as a check that also says what it holds. Its type, storage, snapshot, rollback and 2D form
// all follow from that.

/** How a value changes when a game counts in its own units, on a plane. */
export type Unit =
  /** Metres, or metres per second. */
  | 'length'
  /** So much for each metre. */
  | 'per-length'
  /** A place at the height of a body. */
  | 'point'
  | 'floor-point'
  /** A difference of two points, or a velocity. */
  | 'displacement'
  /** On a body: x to the side, y up, z ahead. */
  | 'offset'
  | 'direction'
  /** It needs a third dimension. */
  | 'vertical';

/** What a value is made of. One with no shape is plain data that is never changed in place. */
export type Shape =
  | { kind: 'number' | 'flag' | 'vector' }
  /** The game's own. It is handed back untouched, and never saved. */
  | { kind: 'data' }
  | { kind: 'record'; fields: Fields }
  | { kind: 'list'; item: Field }
  /** Something with an id, such as an agent. */
  | { kind: 'reference'; to: string }
  | { kind: 'function'; parameters: readonly Field[]; result: Field | undefined }
  | { kind: 'converted'; saved: Field; save(value: unknown): unknown; copy(value: unknown): unknown };

/** Which numbers a field takes, and the words for that. */
export interface Limits {
  accepts(value: unknown): boolean;
  wanted(figure: (limit: number) => number): string;
}

export interface Traits {
  readonly shape?: Shape;
  readonly unit?: Unit;
  readonly limits?: Limits;
  /** Of a field that may hold several kinds of value: the field for this one. */
  readonly pick?: (value: unknown) => Field;
  /** Of a vertical field: what it is on a plane, if not its default. */
  readonly onPlane?: unknown;
  readonly nameIn2D?: string;
  /** It has a default, or may be left out. */
  readonly isOptional?: boolean;
  /** It is replaced and never changed, so a frame need not copy it. */
  readonly isShared?: boolean;
  /** Stored fields are saved and rolled back, unless this says otherwise. */
  readonly lifetime?: 'unsaved' | 'derived';
}

/** Returns a clean copy of a caller's value, or throws an error that names `field`. */
export type Check<T> = (value: unknown, field: string) => T;

export type Field<T = unknown> = Check<T> & Traits;
export type OptionalField<T> = Field<T> & { readonly isOptional: true };
export type Fields = Readonly<Record<string, Field>>;

export type ValueOf<F> = F extends Check<infer T> ? T : never;

/** The checked values of some fields, defaults included. Each keeps the comment of its declaration. */
export type ValuesOf<F> = { -readonly [K in keyof F as undefined extends ValueOf<F[K]> ? never : K]: ValueOf<F[K]> } & {
  -readonly [K in keyof F as undefined extends ValueOf<F[K]> ? K : never]?: ValueOf<F[K]>;
};

/** What a caller gives for them: those with a default may be left out. */
export type OptionsOf<F> = {
  -readonly [K in keyof F as F[K] extends { isOptional: true } ? never : K]: ValueOf<F[K]>;
} & { -readonly [K in keyof F as F[K] extends { isOptional: true } ? K : never]?: ValueOf<F[K]> };

/** Gives a new check the traits of the field that it wraps, and any others. */
export const withTraits = <C extends Check<unknown>, T extends Traits>(check: C, like: Traits, more?: T): C & T =>
  Object.assign(check, like, more);

/** The same field with more traits. */
export function marked<F extends Field>(field: F, traits: Traits): F {
  const check = field as (value: unknown, path: string, base?: unknown) => unknown;
  return withTraits((value: unknown, path: string, base?: unknown) => check(value, path, base), field, traits) as F;
}

/** For a value that is replaced and never changed in place, which spares a copy in every frame. */
export const shared = <T>(field: Field<T>): Field<Readonly<T>> => marked(field, { isShared: true });

/** For state that rolls back, and that loading a snapshot builds again. */
export const unsaved = <F extends Field>(field: F): F => marked(field, { lifetime: 'unsaved' });

/** For a copy of something that is kept elsewhere, such as a setting. It is neither saved nor rolled back. */
export const derived = <F extends Field>(field: F): F => marked(field, { lifetime: 'derived' });
