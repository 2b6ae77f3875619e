import { useState } from 'react';
import type { InputOf, ResultOf } from '@shared/api/command-table';
import { readsFinished } from '../../core/engine';
import { useQuery, type Query } from '../../core/use-query';

type StaleList = ResultOf<'stale.list'>;

function without(list: StaleList, ids: ReadonlySet<string>): StaleList {
  const entries = list.entries.filter(({ id }) => !ids.has(id));
  if (entries.length === list.entries.length) return list;
  return {
    ...list,
    entries,
    total: Math.max(entries.length, list.total - ids.size),
    mendable: list.mendable.filter((id) => !ids.has(id)),
  };
}

/** Searching changed drives again takes seconds, so `hide` takes decided entries off the list meanwhile. */
export function useStaleList(
  input: InputOf<'stale.list'>,
): Query<StaleList> & { hide: (ids: string[]) => void } {
  const query = useQuery('stale.list', input);
  const [decisions, setDecisions] = useState<string[][]>([]);
  const hide = (ids: string[]): void => {
    setDecisions((all) => [...all, ids]);
    void readsFinished().then(() => setDecisions((all) => all.filter((one) => one !== ids)));
  };
  return { ...query, data: query.data && without(query.data, new Set(decisions.flat())), hide };
}
