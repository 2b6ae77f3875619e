import { useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/api/command-table';
import type { LinkPreview } from '@shared/api/commands/link';
import type { Drive } from '@shared/model/drive';
import { counted } from '@shared/model/wording';
import { call, callInBackground, refreshOnlyAfter } from '../../core/engine';
import { cannotUndo } from '../../core/reversals';
import { write } from '../../core/write';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { FormDialog } from '../../ui/form-dialog';
import { PathText } from '../../ui/memory-text';
import { Checkbox } from '../../ui/toggles';
import { leftOutNote, LinkGroups } from './link-groups';
import { choicesOf, type Ticks } from './link-ticks';
import { LinkWrites } from './link-writes';
import { announceTokenStorage } from './remote-fields';
import { showSync } from './sync-now';
import { useLinkWrites } from './use-link-writes';

interface WarningProps {
  label: string;
  isAccepted: boolean;
  onChange: (isAccepted: boolean) => void;
  children: ReactNode;
}

function Warning({ label, isAccepted, onChange, children }: WarningProps): ReactNode {
  return (
    <Banner>
      <p>{children}</p>
      <label className="link-row">
        <Checkbox checked={isAccepted} onChange={onChange} />
        {label}
      </label>
    </Banner>
  );
}

/** Null if the machine is linked but its first sync stopped. The Sync dialog then says why. */
async function link(input: InputOf<'link.start'>): Promise<Drive[] | null> {
  const undo = cannotUndo('To stop, unlink this machine in Settings.');
  try {
    const { drives, keptBy } = await refreshOnlyAfter(() =>
      write('link.start', input, (linked) => ({
        message: `Linked ${counted(linked.drives.length, 'drive')}`,
        undo,
      })),
    );
    announceTokenStorage(keptBy);
    return drives;
  } catch (error) {
    if ((await call('link.status', {})).url === null) throw error;
    return null;
  }
}

interface LinkPreviewDialogProps {
  address: InputOf<'link.preview'>;
  preview: LinkPreview;
  onLinked?: (drives: Drive[]) => Promise<void>;
  onBack: () => void;
  onClose: () => void;
}

export function LinkPreviewDialog(props: LinkPreviewDialogProps): ReactNode {
  const { address, preview, onLinked, onBack, onClose } = props;
  const [ticks, setTicks] = useState<Ticks>({});
  const [allowPublic, setAllowPublic] = useState(false);
  const [anyway, setAnyway] = useState(false);
  const [isLinking, setLinking] = useState(false);
  const { writes, loading, error } = useLinkWrites(address, preview, ticks);
  const others = preview.machines.filter(({ isThis }) => !isThis).map(({ name }) => name);
  const fileCount = writes.flatMap(({ files }) => files).length;
  const needsYes = (preview.isPublic === true && !allowPublic) || (preview.remote === 'other' && !anyway);

  const start = async (): Promise<void> => {
    setLinking(true);
    const input = { ...address, ...choicesOf(ticks), allowPublic, anyway };
    const drives = await link(input).finally(() => setLinking(false));
    onClose();
    if (drives === null) showSync();
    else if (drives.length > 0) await onLinked?.(drives);
  };
  const close = (): void => {
    if (isLinking) callInBackground('sync.cancel', {});
    onClose();
  };

  return (
    <FormDialog
      title="Check what will be linked"
      description={
        <>
          Through <PathText path={preview.url} />
          {others.length > 0 && `, with ${new Intl.ListFormat('en').format(others)}`}.
          {preview.isPublic === null && ' Make sure that it is private.'}
          {fileCount > 0 &&
            ` ${counted(fileCount, 'file')} will be written into your agents’ folders, as listed below.`}
        </>
      }
      submit="Link"
      canSubmit={!needsYes && !loading}
      wide
      otherButton={
        isLinking ? <span className="soft">Linking…</span> : <Button onClick={onBack}>Back</Button>
      }
      onSubmit={start}
      onClose={close}
    >
      <div className="link-scroll">
        {preview.isPublic && (
          <Warning
            label="Use this public repository anyway"
            isAccepted={allowPublic}
            onChange={setAllowPublic}
          >
            <b>This repository is public.</b> Anyone could read all your memory, and its history.
          </Warning>
        )}
        {preview.remote === 'other' && (
          <Warning label="Use this repository anyway" isAccepted={anyway} onChange={setAnyway}>
            <b>This repository holds something else,</b> such as code. Everyone who can read it would see all
            your memory.
          </Warning>
        )}
        <section className="link-part" aria-label="Kept the same on your machines">
          <h3>Kept the same on your machines</h3>
          <p className="soft small">
            {leftOutNote} Agents’ settings, transcripts and a project’s own files never go.
          </p>
          <LinkGroups groups={preview.groups} ticks={ticks} onChange={setTicks} />
        </section>
        <LinkWrites writes={writes} />
      </div>
      {error && <ErrorNote error={error} />}
    </FormDialog>
  );
}
