import { useEffect, useState } from 'preact/hooks';

/** `#/lab/hearing?seed=4` is the screen `lab`, with the path `['hearing']` and a query. */
export interface Route {
  screen: string;
  path: string[];
  query: URLSearchParams;
}

export interface ScreenProps {
  route: Route;
}

function readRoute(): Route {
  const [, address, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) as RegExpExecArray;
  const [screen = '', ...path] = address.split('/').filter(Boolean);
  return { screen, path, query: new URLSearchParams(query) };
}

/** The fragment for an address such as `lab/hearing`, fit for a link's `href`. */
export function hrefOf(address: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${address}${search && `?${search}`}`;
}

/** With `replace`, Back skips the present address. */
export function navigate(href: string, { replace = false } = {}): void {
  if (replace) location.replace(href);
  else location.assign(href);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
