import { useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/api/command-table';
import type { DriveSummary } from '@shared/api/commands/drives';
import { whyNotWritable } from '../../core/overview';
import { byOpposite } from '../../core/reversals';
import { perform } from '../../core/toasts';
import { useQuery } from '../../core/use-query';
import { write, writeSettings } from '../../core/write';
import { ActionButton } from '../../ui/action-controls';
import { Button } from '../../ui/button';
import { PathText } from '../../ui/memory-text';
import { SettingRow } from '../../ui/setting-row';
import { Switch } from '../../ui/toggles';
import { chooseAction } from './link-actions';
import { RemoteDialog, SignInDialog } from './remote-dialogs';

/** The rows of a drive's card in Settings. */
export function DriveRemote({ drive: summary }: { drive: DriveSummary }): ReactNode {
  const drive = summary.name;
  const status = useQuery('sync.status', { drive }).data?.drives[0];
  const [dialog, show] = useState<'remote' | 'sign-in' | null>(null);
  if (!status) return null;
  const { remote, barred, automatic, takesToken } = status;
  if (status.linked) {
    return (
      <SettingRow label="Remote" description="The link carries it, with your other memory.">
        <ActionButton action={chooseAction} />
      </SettingRow>
    );
  }
  if (barred !== null) return <SettingRow label="Remote" description={barred} />;

  const disconnect = (): Promise<unknown> => {
    const input = { drive, url: null };
    const undo = byOpposite({
      undo: async (send) => {
        await send('sync.setRemote', { drive, url: remote });
        await send('sync.setAutomatic', { drive, automatic });
      },
      redo: (send) => send('sync.setRemote', input),
    });
    return perform(() => write('sync.setRemote', input, { message: `${drive} is local only now`, undo }));
  };
  const setAutomatic = (on: boolean): Promise<unknown> => {
    const message = `Turned automatic sync ${on ? 'on' : 'off'} for ${drive}`;
    const read = (): Promise<InputOf<'sync.setAutomatic'>> => Promise.resolve({ drive, automatic });
    return perform(() => writeSettings('sync.setAutomatic', { drive, automatic: on }, { message, read }));
  };
  const disabled = whyNotWritable(summary) !== null;
  const description =
    remote === null ? (
      'None, so it stays on this machine. A remote should be a private repository.'
    ) : (
      <>
        <PathText path={remote} />
        <br />
        Keep it private: it holds all of this drive and its history.
      </>
    );

  return (
    <>
      <SettingRow label="Remote" description={description}>
        {takesToken && <Button onClick={() => show('sign-in')}>Sign in…</Button>}
        <Button disabled={disabled} onClick={() => show('remote')}>
          {remote === null ? 'Add a remote…' : 'Change…'}
        </Button>
        {remote !== null && (
          <Button disabled={disabled} onClick={() => void disconnect()}>
            Stop syncing
          </Button>
        )}
      </SettingRow>
      {remote !== null && (
        <SettingRow
          label="Sync automatically"
          description="At start, a few seconds after a change, every five minutes and on waking."
        >
          <Switch
            aria-label="Sync automatically"
            checked={automatic}
            onChange={(next) => void setAutomatic(next)}
          />
        </SettingRow>
      )}
      {dialog === 'remote' && <RemoteDialog status={status} onClose={() => show(null)} />}
      {dialog === 'sign-in' && (
        <SignInDialog drive={drive} remote={remote ?? ''} onClose={() => show(null)} />
      )}
    </>
  );
}
