import { Check, Table2, Trash2, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StaleEntry } from '@shared/api/commands/stale';
import { useActions } from '../../core/actions';
import { navigate } from '../../core/router';
import { ActionButton } from '../../ui/action-controls';
import { focusScreen } from '../../ui/focus';
import { forgetEntries } from '../entries/actions/forget';
import { entryAddress } from './entry-address';
import { ForgetOrMendDialog } from './forget-or-mend-dialog';
import { mendEntries } from './mend';
import { keepAsStillTrue } from './still-true';

export const staleGroup = 'Stale';

interface StaleTargets {
  ids: string[];
  /** Those of them that can be mended. */
  mendable: string[];
  /** The entry under the cursor, while nothing is selected. */
  single: StaleEntry | undefined;
  onDone: (decided: string[]) => void;
}

const mendLabels = { move: 'Use the new path', 'remove-lines': 'Remove the line' };

/** Registers what can be decided, and gives it back as buttons for the detail and the bulk bar. */
export function useStaleActions({ ids, mendable, single, onDone }: StaleTargets): {
  buttons: ReactNode;
  dialog: ReactNode;
} {
  const [asking, setAsking] = useState<{ ids: string[]; mendable: string[] } | null>(null);
  const decide = async (decision: (ids: string[]) => Promise<boolean>, chosen = ids): Promise<void> => {
    focusScreen();
    if (await decision(chosen)) onDone(chosen);
  };

  const shared = { group: staleGroup, menu: 'entry', enabled: ids.length > 0 } as const;
  const mendAll = mendable.length > 0 ? `Mend ${mendable.length.toLocaleString('en')}` : 'Mend';
  useActions([
    {
      ...shared,
      id: 'stale.mend',
      label: single?.mend ? mendLabels[single.mend.type] : mendAll,
      icon: Wrench,
      keys: ['M'],
      enabled: mendable.length > 0,
      run: () => decide((chosen) => mendEntries(chosen, 'leave'), mendable),
    },
    {
      ...shared,
      id: 'stale.confirm',
      label: 'Still true',
      icon: Check,
      keys: ['S'],
      run: () => decide(keepAsStillTrue),
    },
    {
      ...shared,
      id: 'stale.open',
      label: 'Show in the table',
      icon: Table2,
      keys: ['E', 'Enter'],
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
      // One entry shows its mend beside this button. A selection does not.
      run: () => (!single && mendable.length > 0 ? setAsking({ ids, mendable }) : decide(forgetEntries)),
    },
  ]);

  const buttons = (
    <>
      {mendable.length > 0 && <ActionButton action="stale.mend" variant="primary" />}
      <ActionButton action="stale.forget" />
      <ActionButton action="stale.confirm" />
      {single && <ActionButton action="stale.open" />}
    </>
  );
  const dialog = asking && (
    <ForgetOrMendDialog
      {...asking}
      onClose={() => setAsking(null)}
      onChoose={(decision) => {
        setAsking(null);
        void decide(decision, asking.ids);
      }}
    />
  );
  return { buttons, dialog };
}
