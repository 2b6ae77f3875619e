import type { ReactNode } from 'react';
import type { LinkQuestion } from '@shared/api/commands/link';
import { cannotUndo } from '../../core/reversals';
import { perform } from '../../core/toasts';
import { write } from '../../core/write';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { FormDialog } from '../../ui/form-dialog';
import { Spinner } from '../../ui/spinner';
import { LinkWrites } from './link-writes';
import { syncAfterChange } from './sync-now';
import { useRemoteWrites } from './use-link-writes';

interface FirstWriteDialogProps {
  url: string;
  questions: LinkQuestion[];
  onClose: () => void;
}

export function FirstWriteDialog({ url, questions, onClose }: FirstWriteDialogProps): ReactNode {
  const { writes, error } = useRemoteWrites({ url });
  const ids = questions.map(({ id }) => id);
  const allow = async (): Promise<void> => {
    const undo = cannotUndo('History can undo what came in.');
    for (const { drive } of questions)
      await write('sync.confirm', { drive }, { message: `Let ${drive} sync`, undo, quiet: true });
    onClose();
    void syncAfterChange();
  };
  const leaveOut = async (): Promise<void> => {
    const outcome = { message: 'Left it out of the link', undo: cannotUndo('Choose again in Settings.') };
    if (await perform(() => write('link.choose', { except: ids }, outcome))) onClose();
  };
  return (
    <FormDialog
      title="Check what will be written"
      description="You are asked once for each agent. Later memory moves into place by itself, and Settings lists it."
      submit="Write and sync"
      canSubmit={writes !== undefined}
      wide
      otherButton={
        <Button onClick={() => void leaveOut()}>
          Leave {questions.length > 1 ? 'these drives' : 'this drive'} out
        </Button>
      }
      onSubmit={allow}
      onClose={onClose}
    >
      <div className="link-scroll">
        {writes && <LinkWrites writes={writes.filter(({ id }) => ids.includes(id))} />}
        {!writes && (error ? <ErrorNote error={error} /> : <Spinner label="Asking the remote…" />)}
      </div>
    </FormDialog>
  );
}
