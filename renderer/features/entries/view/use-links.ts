import { useEffect } from 'react';
import { call } from '../../../core/engine';
import { href, navigate, useRoute } from '../../../core/router';
import { announce, showError } from '../../../core/toasts';
import { unfiltered, type ViewStore } from './state';

async function reveal(store: ViewStore, id: string): Promise<void> {
  const { entry } = await call('entries.current', { id });
  const { kind } = store.getState().subject;
  if (!entry)
    announce('That entry is no longer in memory.', 'If it was forgotten, Forgotten can restore it.');
  else if (kind && entry.kind !== kind)
    navigate(href(entry.kind === 'rule' ? 'rules' : 'facts', { entry: entry.id }), { replace: true });
  else store.setState({ entryToReveal: entry.id });
}

/** Applies `?entry=`, `?drive=` and `?search=` once, then removes them from the address, which would soon be outdated. */
export function useLinks(store: ViewStore): void {
  const { screen, params } = useRoute();
  useEffect(() => {
    const { subject, query } = store.getState();
    const drive = subject.drive ? undefined : params.drive;
    if (!drive && !params.entry && !params.search) return;
    store.setState({
      query: {
        ...unfiltered(subject),
        sort: query.sort,
        search: params.search ?? '',
        ...(drive && { drives: [drive] }),
      },
    });
    navigate(href(screen, { ...params, entry: null, search: null, drive: subject.drive }), { replace: true });
    if (params.entry) reveal(store, params.entry).catch(showError);
  }, [store, screen, params]);
}
