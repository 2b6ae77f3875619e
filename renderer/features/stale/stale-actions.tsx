import type { StaleEntry } from '@shared/api/commands/stale';
import { counted } from '@shared/model/wording';
import { Check, Pencil, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ActionButton } from '../../app/actions/action-controls';
import { useActions } from '../../app/actions/registry';
import { call } from '../../app/engine';
import { navigate } from '../../app/router';
import { announce, perform } from '../../app/toasts';
import { focusList } from '../../ui/master-detail';
import { entryAddress } from './entry-address';

export const staleGroup = 'Stale';

interface StaleTargets {
  ids: string[];
  /** The entry under the cursor, while nothing is ticked. */
  single: StaleEntry | undefined;
  /** What the list shows. It is another object once the list has been read again. */
  shown: object | undefined;
  onDone: () => void;
}

const entries = (count: number): string => counted(count, 'entry', 'entries');

/** Registers Forget, Still true and Edit, and gives them back as buttons for the detail and the bulk bar. */
export function useStaleActions({ ids, single, shown, onDone }: StaleTargets): ReactNode {
  // A second press before the list has caught up would be about entries that have left it.
  const decidedOn = useRef<object | undefined>(undefined);
  const decide = async (work: () => Promise<void>, progress: string): Promise<void> => {
    if (decidedOn.current === shown) return;
    decidedOn.current = shown;
    focusList();
    await perform(() => work().then(onDone), progress);
  };
  const forget = async (): Promise<void> => {
    const { forgotten, operations } = await call('entries.forget', { ids });
    announce(`Forgot ${entries(forgotten.length)}`, operations[0], 'The text stays in history.');
  };
  const confirm = async (): Promise<void> => {
    const { count, operations } = await call('stale.stillTrue', { ids });
    announce(
      `Kept ${entries(count)} as still true`,
      operations[0],
      'Only new evidence brings one back here.',
    );
  };

  const shared = { group: staleGroup, menu: 'entry', enabled: ids.length > 0 } as const;
  useActions([
    {
      ...shared,
      id: 'stale.confirm',
      label: 'Still true',
      icon: Check,
      keys: ['S'],
      run: () => decide(confirm, 'Keeping…'),
    },
    {
      ...shared,
      id: 'stale.open',
      label: 'Open',
      icon: Pencil,
      keys: ['O'],
      enabled: single !== undefined,
      run: () => single && navigate(entryAddress(single)),
    },
    {
      ...shared,
      id: 'stale.forget',
      label: 'Forget',
      icon: Trash2,
      keys: ['Backspace', 'Delete'],
      danger: true,
      run: () => decide(forget, `Forgetting ${entries(ids.length)}…`),
    },
  ]);

  return (
    <>
      <ActionButton action="stale.forget" />
      <ActionButton action="stale.confirm" />
      {single && <ActionButton action="stale.open">Open to edit</ActionButton>}
    </>
  );
}
