import { counted } from '@shared/model/wording';
import { ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../app/actions/action-controls';
import { useActions, type Action } from '../../app/actions/registry';
import { call } from '../../app/engine';
import { announce, perform } from '../../app/toasts';

export const forgottenGroup = 'Forgotten';

/**
 * Registers what can be done with the forgotten entries `ids`, and gives it back as buttons for the
 * detail and the bulk bar. The context menu lists the same actions.
 */
export function useForgottenActions(ids: string[], onDone: () => void): ReactNode {
  const [busy, setBusy] = useState(false);

  const restore = async (): Promise<void> => {
    setBusy(true);
    const result = await perform(() => call('forgotten.restore', { ids }), 'Restoring…');
    setBusy(false);
    if (!result) return;
    announce(`Restored ${counted(result.count, 'entry', 'entries')}`, result.operations[0]);
    onDone();
  };

  const common = { group: forgottenGroup, enabled: ids.length > 0 && !busy, menu: 'entry' } as const;
  const actions: Action[] = [
    { ...common, id: 'forgotten.restore', label: 'Restore', icon: ArchiveRestore, keys: ['R'], run: restore },
  ];
  useActions(actions);

  return actions.map(({ id, danger }) => (
    <ActionButton key={id} action={id} variant={danger ? 'danger' : 'primary'} />
  ));
}
