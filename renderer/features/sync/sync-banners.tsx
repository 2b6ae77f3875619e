import { GitMerge, KeyRound, ShieldAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SecretFinding, SyncStatus } from '@shared/api/commands/sync';
import type { ErrorBody } from '@shared/api/errors';
import { counted } from '@shared/model/wording';
import { markedOutcome } from '../../core/not-a-secret';
import { cannotUndo } from '../../core/reversals';
import { href, navigate } from '../../core/router';
import { perform } from '../../core/toasts';
import { write } from '../../core/write';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { MemoryText, PathText } from '../../ui/memory-text';
import { EraseDialog } from './erase-dialog';
import { SignInDialog, type SignInTarget } from './remote-dialogs';
import { syncAfterChange, useSyncDialog } from './sync-now';

// What stands in the way of a sync, each with its answer.

export function SignInBanner({ error, ...target }: SignInTarget & { error: ErrorBody | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Banner icon={KeyRound} action={<Button onClick={() => setOpen(true)}>Sign in…</Button>}>
        {error?.message}
      </Banner>
      {isOpen && <SignInDialog {...target} onClose={() => setOpen(false)} />}
    </>
  );
}

export async function confirmAndSync(drive: string): Promise<void> {
  const outcome = { message: `Let ${drive} sync`, undo: cannotUndo('It has begun to sync.'), quiet: true };
  if (await perform(() => write('sync.confirm', { drive }, outcome))) await syncAfterChange(drive);
}

/** The button beside a hint stands for the flag that it names. */
function withoutFlag(hint: string): string {
  return hint.replace(/ \((`memdesk [^`]+`|--\w+ on the command line)\)/g, '');
}

export function QuestionBanner({ status: { drive, error } }: { status: SyncStatus }): ReactNode {
  return (
    <Banner
      icon={ShieldAlert}
      action={<Button onClick={() => void confirmAndSync(drive)}>Sync anyway</Button>}
    >
      <b>{error?.message}</b> {withoutFlag(error?.hint ?? '')}
    </Banner>
  );
}

interface DriveSecret {
  drive: string;
  finding: SecretFinding;
}

function Secret({ drive, finding, onErase }: DriveSecret & { onErase: () => void }): ReactNode {
  const allow = async (): Promise<void> => {
    if (await perform(() => write('sync.allowSecret', { id: finding.id, drive }, markedOutcome)))
      await syncAfterChange(drive);
  };
  const buttons = (
    <div className="button-row">
      <Button onClick={() => void allow()}>Not a secret</Button>
      <Button variant="danger" onClick={onErase}>
        Erase…
      </Button>
    </div>
  );
  return (
    <Banner icon={ShieldAlert} action={buttons}>
      <p>
        Nothing of <bdi>{drive}</bdi> was pushed:{' '}
        {finding.file ? <PathText path={finding.file} /> : 'a commit’s message'} seems to hold a secret (
        {finding.kind}).
      </p>
      <MemoryText className="sync-secret" text={finding.text} />
    </Banner>
  );
}

/** Keep it mounted: the dialog that erases a finding outlasts the finding. */
export function SecretBanners({ findings }: { findings: DriveSecret[] }): ReactNode {
  const [erasing, setErasing] = useState<DriveSecret | null>(null);
  return (
    <>
      {findings.map((one) => (
        <Secret key={`${one.drive} ${one.finding.id}`} {...one} onErase={() => setErasing(one)} />
      ))}
      {erasing && (
        <EraseDialog
          ids={[erasing.finding.entry ?? erasing.finding.id]}
          drive={erasing.drive}
          onClose={() => setErasing(null)}
          onErased={() => void syncAfterChange(erasing.drive)}
        />
      )}
    </>
  );
}

export function ConflictsBanner({ count }: { count: number }): ReactNode {
  const resolve = (): void => {
    useSyncDialog.setState(false);
    navigate(href('conflicts'));
  };
  if (count === 0) return null;
  return (
    <Banner icon={GitMerge} action={<Button onClick={resolve}>Resolve</Button>}>
      {counted(count, 'conflict')} to resolve. Sync goes on meanwhile.
    </Banner>
  );
}
