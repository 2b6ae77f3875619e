import { useState, type ReactNode } from 'react';
import { cannotUndo } from '../../core/reversals';
import { useQuery } from '../../core/use-query';
import { write } from '../../core/write';
import { ErrorNote } from '../../ui/error-note';
import { FormDialog } from '../../ui/form-dialog';
import { Spinner } from '../../ui/spinner';
import { leftOutNote, LinkGroups } from './link-groups';
import { choicesOf, type Ticks } from './link-ticks';
import { LinkWrites } from './link-writes';
import { syncAfterChange } from './sync-now';
import { useLinkWrites } from './use-link-writes';

/** Nothing changes until Save: a slip of the mouse must not send an employer's memory. */
export function LinkChoicesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data, error } = useQuery('link.status', {});
  const [ticks, setTicks] = useState<Ticks>({});
  const groups = data?.groups ?? [];
  const { writes, loading } = useLinkWrites({ url: data?.url ?? '' }, { groups, writes: [] }, ticks);
  const save = async (): Promise<void> => {
    const undo = cannotUndo('It may have synced already. Choose again in Settings.');
    await write('link.choose', choicesOf(ticks), { message: 'Chose what is linked', undo, quiet: true });
    onClose();
    void syncAfterChange();
  };
  return (
    <FormDialog
      title="Choose what is linked"
      description={`${leftOutNote} It stops syncing and stays here. What was pushed before stays on the remote.`}
      submit="Save and sync"
      canSubmit={Object.keys(ticks).length > 0 && !loading}
      wide
      onSubmit={save}
      onClose={onClose}
    >
      {error && <ErrorNote error={error} />}
      <div className="link-scroll">
        {data ? <LinkGroups groups={groups} ticks={ticks} onChange={setTicks} /> : <Spinner />}
        <LinkWrites writes={writes} />
      </div>
    </FormDialog>
  );
}

export function UnlinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const unlink = async (): Promise<void> => {
    const undo = cannotUndo('Link it again with the same address.');
    await write('link.stop', {}, { message: 'Unlinked this machine', undo });
    onClose();
  };
  return (
    <FormDialog
      title="Unlink this machine"
      description="It stops syncing. Every file and drive stays: here, on the remote and on your other machines."
      submit="Unlink"
      onSubmit={unlink}
      onClose={onClose}
    >
      {null}
    </FormDialog>
  );
}
