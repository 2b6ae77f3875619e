import { useState, type ReactNode } from 'react';
import type { SyncStatus } from '@shared/api/commands/sync';
import { useQuery } from '../../core/use-query';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { PathText } from '../../ui/memory-text';
import { RemoteDialog } from './remote-dialogs';
import { ConflictsBanner, QuestionBanner, SecretBanners, SignInBanner } from './sync-banners';
import { LastSynced, OutgoingList, outgoingPageSize, StateLine } from './sync-parts';
import { appearanceOf } from './sync-state';

function Outgoing({ drive }: { drive: string }): ReactNode {
  const [limit, setLimit] = useState(outgoingPageSize);
  const { data, error } = useQuery('sync.outgoing', { drive, limit });
  if (!data) return error ? <ErrorNote error={error} /> : null;
  const changes = data.changes.map((change) => ({ change }));
  return <OutgoingList changes={changes} total={data.total} onLimit={setLimit} />;
}

/** One drive in the Sync dialog: its state, anything that blocks its sync, and what it would send. */
export function DriveSync({ status }: { status: SyncStatus }): ReactNode {
  const { drive, remote, state, barred, error, secrets, conflicts } = status;
  const [dialog, show] = useState<ReactNode>(null);
  const close = (): void => show(null);
  const asksForToken = state === 'sign-in' && status.takesToken;

  return (
    <section className="sync-drive" aria-label={drive}>
      <div className="sync-drive-head">
        <div className="spacer">
          <h3>
            <bdi>{drive}</bdi>
          </h3>
          <p className="soft small">
            {remote === null ? (
              (barred ?? 'Only on this machine.')
            ) : (
              <>
                <PathText path={remote} /> · <LastSynced syncedAt={status.syncedAt} />
                {!status.automatic && ' · only when you ask'}
              </>
            )}
          </p>
        </div>
        {remote !== null && <StateLine appearance={appearanceOf([status])} />}
        {barred === null && (
          <Button onClick={() => show(<RemoteDialog status={status} onClose={close} />)}>
            {remote === null ? 'Add a remote…' : 'Change the address…'}
          </Button>
        )}
      </div>
      {asksForToken && <SignInBanner drive={drive} remote={remote ?? ''} error={error} />}
      {state === 'unconfirmed' && <QuestionBanner status={status} />}
      {error && !asksForToken && state !== 'secret' && state !== 'unconfirmed' && <ErrorNote error={error} />}
      <SecretBanners findings={secrets.map((finding) => ({ drive, finding }))} />
      {remote !== null && <ConflictsBanner count={conflicts} />}
      {status.ahead > 0 && <Outgoing drive={drive} />}
      {dialog}
    </section>
  );
}
