import { useEffect, useState } from 'react';
import type { InputOf } from '@shared/api/command-table';
import type { LinkGroup, LinkWrite } from '@shared/api/commands/link';
import { toErrorBody, type ErrorBody } from '@shared/api/errors';
import { call } from '../../core/engine';
import { choicesOf, tickedItems, type Ticks } from './link-ticks';

interface Answer {
  key: string;
  writes?: LinkWrite[];
  error?: ErrorBody;
}

/** Asks the remote once for each request. Not `useQuery`, which would ask again after every change to memory. */
export function useRemoteWrites(request: InputOf<'link.preview'> | null): Omit<Answer, 'key'> {
  const key = request && JSON.stringify(request);
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (key === null) return;
    let isCurrent = true;
    call('link.preview', JSON.parse(key) as InputOf<'link.preview'>).then(
      ({ writes }) => isCurrent && setAnswer({ key, writes }),
      (error: unknown) => isCurrent && setAnswer({ key, error: toErrorBody(error) }),
    );
    return () => void (isCurrent = false);
  }, [key]);
  return answer?.key === key ? answer : {};
}

/**
 * What would be written into agents' folders with these ticks. `known` is the answer with none. Only including
 * something can add to it, so only that asks the remote again.
 */
export function useLinkWrites(
  address: InputOf<'link.preview'>,
  { groups, writes: known }: { groups: LinkGroup[]; writes: LinkWrite[] },
  ticks: Ticks,
): { writes: LinkWrite[]; loading: boolean; error: ErrorBody | undefined } {
  const ticked = tickedItems(groups, ticks);
  const addsItems = ticked.some(({ state }) => state !== 'carried');
  const { writes, error } = useRemoteWrites(addsItems ? { ...address, ...choicesOf(ticks) } : null);
  return {
    writes: (writes ?? known).filter((write) => ticked.some(({ id }) => id === write.id)),
    loading: addsItems && !writes && !error,
    error,
  };
}
