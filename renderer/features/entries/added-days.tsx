import { createContext, useContext, type ReactNode } from 'react';
import type { Entry } from '@shared/model/entry';
import { useHasSettled } from '../../core/use-has-settled';
import { useQuery } from '../../core/use-query';

const DaysContext = createContext<Record<string, string> | undefined>(undefined);

/** Reads history for the dates that notes leave out, after the rows have had their turn. */
export function AddedDaysProvider({ drive, children }: { drive?: string; children: ReactNode }): ReactNode {
  const days = useQuery('history.addedDays', useHasSettled() ? { drive } : null).data?.days;
  return <DaysContext value={days}>{children}</DaysContext>;
}

export function useAddedDay({ id, added }: Entry): string | undefined {
  const days = useContext(DaysContext);
  return added ?? days?.[id];
}
