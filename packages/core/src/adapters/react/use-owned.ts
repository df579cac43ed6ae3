import { useEffect, useRef, useState } from 'react';

/** Makes something, and gives it with the function that ends it. */
export type Maker<T> = () => [value: T, end: () => void];

interface Holding<T> {
  make: Maker<T>;
  value: T;
  end(): void;
  isMounted: boolean;
  hasEnded: boolean;
}

/** What `make` makes, once for each `make`, until the component unmounts. It outlasts Strict Mode and a Suspense. */
export function useOwned<T>(make: Maker<T> | undefined): T | undefined {
  const last = useRef<Holding<T> | undefined>(undefined);
  const [shown, setShown] = useState<Holding<T>>();
  useEffect(() => {
    if (!make) return;
    if (last.current?.make !== make || last.current.hasEnded) {
      const [value, end] = make();
      last.current = { make, value, end, isMounted: true, hasEnded: false };
    }
    const held = last.current;
    held.isMounted = true;
    setShown(held);
    return () => {
      // Strict Mode undoes and redoes effects at once.
      held.isMounted = false;
      queueMicrotask(() => {
        if (held.isMounted || held.hasEnded) return;
        held.hasEnded = true;
        held.end();
      });
    };
  }, [make]);
  return shown && shown.make === make && !shown.hasEnded ? shown.value : undefined;
}
