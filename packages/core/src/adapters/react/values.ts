// Hooks that keep a value's identity steady, so that options written inline restart nothing.
import { useFrame } from '@react-three/fiber';
import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Vector3 } from 'three';

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const isVector3 = (value: unknown): value is Vector3 => !!(value as Vector3 | undefined)?.isVector3;

/** Arrays, vectors and plain objects are compared by what they hold, and all else, such as an agent, by identity. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (isVector3(a) && isVector3(b)) return a.equals(b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => isSameValue(item, b[i]));
  return (
    isPlainObject(a) && isPlainObject(b) && Object.keys({ ...a, ...b }).every((key) => isSameValue(a[key], b[key]))
  );
}

/** The value of the last render that was committed. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** The same object for as long as `value` holds the same. */
export function useSteady<T>(value: T): T {
  const last = useRef(value);
  const steady = isSameValue(last.current, value) ? last.current : value;
  useLayoutEffect(() => {
    last.current = steady;
  });
  return steady;
}

/** Reads a value after each render and in each frame, and renders again only if it has changed. */
export function usePolled<T>(read: () => T): T | undefined {
  const [state, setState] = useState<{ value?: T }>({});
  const last = useRef<T | undefined>(undefined);
  const lastState = useRef<object | undefined>(undefined);
  function poll(): void {
    const next = read();
    if (isSameValue(last.current, next)) return;
    last.current = next;
    setState({ value: next });
  }
  useEffect(() => {
    // Not after a render that a new value caused, or a `read` that never gives the same twice would loop.
    if (lastState.current === undefined || lastState.current === state) poll();
    lastState.current = state;
  });
  useFrame(poll);
  return state.value;
}

/** The object in a ref, which may come late, as a model does, or be replaced. */
export const useObjectIn = <T>(ref: RefObject<T | null | undefined>): T | undefined =>
  usePolled(() => ref.current ?? undefined);
