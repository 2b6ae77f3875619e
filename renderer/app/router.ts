import { useMemo, useSyncExternalStore } from 'react';

export interface Route {
  /** `rules` for `#/rules?drive=work`. Empty when the address names no screen. */
  screen: string;
  params: Partial<Record<string, string>>;
}

type Params = Record<string, string | number | null | undefined>;

export function parseRoute(address: string): Route {
  const [, screen = '', search = ''] = /^#?\/([^?]*)\??(.*)$/s.exec(address) ?? [];
  return { screen, params: Object.fromEntries(new URLSearchParams(search)) };
}

/** `#/notes?drive=work&line=3`, for a link or for `navigate`. */
export function href(screen: string, params: Params = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== null && value !== undefined) search.set(name, String(value));
  }
  const query = search.toString();
  return query ? `#/${screen}?${query}` : `#/${screen}`;
}

/** `replace` adds no step to Back: for a cursor that moves within one screen. */
export function navigate(address: string, options: { replace?: boolean } = {}): void {
  const hash = `#${address.replace(/^#/, '')}`;
  if (hash === location.hash) return;
  if (options.replace) history.replaceState(null, '', hash);
  else history.pushState(null, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}
