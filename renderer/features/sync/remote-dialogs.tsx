import { useState, type ReactNode } from 'react';
import type { SyncStatus } from '@shared/api/commands/sync';
import { byOpposite, cannotUndo } from '../../core/reversals';
import { write } from '../../core/write';
import { FormDialog } from '../../ui/form-dialog';
import { PathText } from '../../ui/memory-text';
import { AccountFields, AddressField, announceTokenStorage, noAccount } from './remote-fields';
import { syncAfterChange } from './sync-now';
import { useRemoteConsent } from './use-remote-consent';

interface DriveDialogProps {
  status: SyncStatus;
  onClose: () => void;
}

export function RemoteDialog({ status: { drive, remote, automatic }, onClose }: DriveDialogProps): ReactNode {
  const [url, setUrl] = useState(remote ?? '');
  const consent = useRemoteConsent(url);
  const save = async (): Promise<void> => {
    const undo = byOpposite({
      undo: async (send) => {
        await send('sync.setRemote', { drive, url: remote });
        if (remote !== null) await send('sync.setAutomatic', { drive, automatic });
      },
      redo: (send) => send('sync.setRemote', { drive, url }),
    });
    const note = 'What was already synced stays on both sides.';
    const outcome = { message: `Set the remote of ${drive}`, undo, undoNote: note, quiet: true };
    const { keptBy } = await consent.run((anyway) =>
      write('sync.setRemote', { drive, url, check: true, anyway }, outcome),
    );
    announceTokenStorage(keptBy);
    onClose();
    void syncAfterChange(drive);
  };
  return (
    <FormDialog
      title={`Sync ${drive} with a remote`}
      description="Choose a private repository: it will hold all of this drive and its history. It may be empty, or hold memory from another machine."
      submit="Save and sync"
      canSubmit={url.trim() !== ''}
      onSubmit={save}
      onClose={onClose}
    >
      <AddressField value={url} onChange={setUrl} />
      {consent.field}
    </FormDialog>
  );
}

export interface SignInTarget {
  /** Without one, it is the link. */
  drive?: string;
  remote: string;
}

export function SignInDialog({ drive, remote, onClose }: SignInTarget & { onClose: () => void }): ReactNode {
  const [account, setAccount] = useState(noAccount);
  const signIn = async (): Promise<void> => {
    const outcome = {
      message: 'Signed in',
      undo: cannotUndo('Sign in again to use another token.'),
      quiet: true,
    };
    const { keptBy } = await (drive === undefined
      ? write('link.signIn', account, outcome)
      : write('sync.signIn', { drive, ...account }, outcome));
    announceTokenStorage(keptBy);
    onClose();
    void syncAfterChange(drive);
  };
  return (
    <FormDialog
      title="Sign in"
      description={
        <>
          With a token that may read and write <PathText path={remote} />
        </>
      }
      submit="Sign in"
      canSubmit={account.token.trim() !== ''}
      onSubmit={signIn}
      onClose={onClose}
    >
      <AccountFields
        value={account}
        onChange={setAccount}
        hint="It goes to git’s credential helper or the system’s secret store."
      />
    </FormDialog>
  );
}
