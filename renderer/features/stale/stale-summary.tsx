import { createContext, useContext, useMemo, useState, type ReactNode } from 'react';
import { useOverview } from '../../core/overview';
import { useQuery } from '../../core/use-query';

interface StaleSummary {
  count: number;
  /** The first evidence against each stale entry, by the entry's id. */
  reasons: Partial<Record<string, string>>;
  mendable: string[];
}

interface StaleContextValue extends StaleSummary {
  /** Takes an entry's Stale tag away until the summary is next loaded. */
  hideReason: (id: string) => void;
}

const whenQuiet = { settleMs: 1000 };
/** With more entries than this, listing the stale ones after every change costs too much, and rows go untagged. */
const maxEntriesToTag = 10_000;

const StaleContext = createContext<StaleContextValue | null>(null);

/**
 * Loads the stale entries once, for the sidebar's count and for every row. It waits until changes have stopped,
 * so that counting never competes with what the user is doing.
 */
export function StaleSummaryProvider({ children }: { children: ReactNode }): ReactNode {
  const { drives } = useOverview();
  const size = drives.reduce((sum, { rules, facts }) => sum + rules + facts, 0);
  const isSmall = size <= maxEntriesToTag;
  // A failure is ignored here, because the Stale screen reports it.
  const list = useQuery('stale.list', size > 0 && isSmall ? {} : null, whenQuiet).data;
  const counted = useQuery('stale.count', isSmall ? null : {}, whenQuiet).data;
  const [hidden, setHidden] = useState({ list, ids: [] as string[] });

  const value = useMemo((): StaleContextValue => {
    const hiddenIds = hidden.list === list ? hidden.ids : [];
    const tagged = list?.entries.filter(({ id }) => !hiddenIds.includes(id)) ?? [];
    return {
      count: list?.total ?? counted?.count ?? 0,
      mendable: list?.mendable ?? [],
      reasons: Object.fromEntries(tagged.map(({ id, evidence }) => [id, evidence[0]?.sentence])),
      hideReason: (id) => setHidden({ list, ids: [...hiddenIds, id] }),
    };
  }, [list, counted, hidden]);
  return <StaleContext value={value}>{children}</StaleContext>;
}

export function useStaleSummary(): StaleContextValue {
  const value = useContext(StaleContext);
  if (!value) throw new Error('useStaleSummary() was used outside its provider.');
  return value;
}
