import { useLayoutEffect, useState } from 'preact/hooks';

/** `#/lab/hearing?seed=4` is the screen `lab`, with the path `['hearing']` and a query. */
export interface Route {
  screen: string;
  path: string[];
  query: URLSearchParams;
}

export interface ScreenProps {
  route: Route;
}

/** A shared link, such as `#level=…`, opens in the screen for what it carries. */
const SCREEN_OF_SHARED: Record<string, string> = {
  level: 'play',
  creature: 'workshop',
  replay: 'replay',
  challenge: 'challenge',
};

/** A chat may take the end of a bracket or a sentence for part of a link. A seed or a name may itself end in a stop. */
function withoutPunctuation(hash: string): string {
  const endsInFreeText = /[?&](?:seed|player|enemy)=[^&]*$/.test(hash);
  return hash.replace(endsInFreeText ? /\)[).,;:!?]{0,8}$/ : /[).,;:!?]{1,8}$/, '');
}

export function routeOf(fragment: string): Route {
  const hash = withoutPunctuation(fragment);
  const shared = /^#(level|creature|replay|challenge)=/.exec(hash)?.[1];
  if (shared) return { screen: SCREEN_OF_SHARED[shared], path: [], query: new URLSearchParams(hash.slice(1)) };
  const [, address, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) as RegExpExecArray;
  const [screen = '', ...path] = address.split('/').filter(Boolean);
  return { screen, path, query: new URLSearchParams(query) };
}

const readRoute = (): Route => routeOf(location.hash);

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
  useLayoutEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
