import { CircleQuestionMark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LinkStatus } from '@shared/api/commands/link';
import type { SyncStatus } from '@shared/api/commands/sync';
import { groupBy } from '@shared/collections/group-by';
import { counted } from '@shared/model/wording';
import { useQuery } from '../../core/use-query';
import { ActionButton } from '../../ui/action-controls';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { PathText } from '../../ui/memory-text';
import { Spinner } from '../../ui/spinner';
import { chooseAction } from './link-actions';
import { ownerLabel } from './link-groups';
import { RecentlyPlaced } from './link-placed';
import { asksToWrite, FirstWriteBanner, PushQuestion } from './link-questions';
import { ConflictsBanner, SecretBanners, SignInBanner } from './sync-banners';
import { LastSynced, OutgoingList, outgoingPageSize, StateLine } from './sync-parts';
import { appearanceOf, appearanceOfEmptyLink } from './sync-state';

/** Of names in a sentence, and of each kind of obstacle until the user asks for all. */
const maxShown = 3;

function fewNames(names: string[]): string {
  const rest = names.length > maxShown ? [`${names.length - maxShown} more`] : [];
  return new Intl.ListFormat('en').format([...names.slice(0, maxShown), ...rest]);
}

export function WaitingOwnersBanner({ owners }: { owners: string[] }): ReactNode {
  if (owners.length === 0) return null;
  return (
    <Banner icon={CircleQuestionMark} action={<ActionButton action={chooseAction}>Decide…</ActionButton>}>
      The memory of {fewNames(owners.map(ownerLabel))} stays on this machine until you decide.
    </Banner>
  );
}

/** Drives that failed alike are one note. */
function Failures({ drives }: { drives: SyncStatus[] }): ReactNode {
  const alike = groupBy(drives, ({ error }) => `${error?.code} ${error?.hint}`);
  return [...alike].map(([key, [first, ...rest]]) => {
    if (!first?.error) return null;
    const names = fewNames([first, ...rest].map(({ drive }) => drive));
    return (
      <ErrorNote
        key={key}
        error={{ ...first.error, message: `${names} did not sync. ${first.error.message}` }}
      />
    );
  });
}

function Obstacles({
  link,
  url,
  drives,
}: {
  link: LinkStatus;
  url: string;
  drives: SyncStatus[];
}): ReactNode {
  const [limit, setLimit] = useState(maxShown);
  const signIn = drives.find(({ state, takesToken }) => state === 'sign-in' && takesToken);
  const writes = link.questions.filter(asksToWrite);
  const questions = drives.filter(
    ({ drive, state }) => state === 'unconfirmed' && !writes.some((one) => one.drive === drive),
  );
  const secrets = drives.flatMap(({ drive, secrets }) => secrets.map((finding) => ({ drive, finding })));
  // A failure of the whole link is on every drive.
  const failed = drives.filter(
    ({ state, error }) => error && !link.error && !['secret', 'unconfirmed', signIn?.state].includes(state),
  );
  const hidden = questions.slice(limit).length + secrets.slice(limit).length;
  return (
    <>
      {signIn || link.needsToken ? (
        <SignInBanner remote={url} error={signIn?.error ?? link.error} />
      ) : (
        link.error && <ErrorNote error={link.error} />
      )}
      <Failures drives={failed} />
      <FirstWriteBanner url={url} questions={writes} />
      {questions.slice(0, limit).map((status) => (
        <PushQuestion
          key={status.drive}
          status={status}
          question={link.questions.find(({ drive }) => drive === status.drive)}
          forgets={link.forgetting.includes(status.drive)}
        />
      ))}
      <SecretBanners findings={secrets.slice(0, limit)} />
      {hidden > 0 && (
        <Button variant="quiet" onClick={() => setLimit(Infinity)}>
          Show {hidden} more
        </Button>
      )}
    </>
  );
}

function Outgoing(): ReactNode {
  const [limit, setLimit] = useState(outgoingPageSize);
  const { data, error } = useQuery('link.outgoing', { limit });
  if (!data) return error ? <ErrorNote error={error} /> : null;
  return <OutgoingList {...data} onLimit={setLimit} />;
}

/** All that the link carries, as one row of the Sync dialog. */
export function LinkSync({
  drives,
  waitingOwners,
}: {
  drives: SyncStatus[];
  waitingOwners: string[];
}): ReactNode {
  const { data: link, error } = useQuery('link.status', {});
  if (!link?.url)
    return (
      <div className="sync-drive">
        {error ? <ErrorNote error={error} /> : <Spinner label="Looking at the link…" />}
      </div>
    );
  return (
    <section className="sync-drive" aria-label="Link">
      <div className="sync-drive-head">
        <div className="spacer">
          <h3>
            {counted(drives.length, 'drive')}, linked on{' '}
            {counted(Math.max(1, link.machines.length), 'machine')}
          </h3>
          <p className="soft small">
            <PathText path={link.url} /> · <LastSynced syncedAt={link.syncedAt} />
          </p>
        </div>
        <StateLine appearance={drives.length > 0 ? appearanceOf(drives) : appearanceOfEmptyLink(link)} />
        <ActionButton action={chooseAction}>Choose…</ActionButton>
      </div>
      <Obstacles link={link} url={link.url} drives={drives} />
      <WaitingOwnersBanner owners={waitingOwners} />
      <ConflictsBanner count={drives.reduce((sum, { conflicts }) => sum + conflicts, 0)} />
      <RecentlyPlaced placed={link.placed} />
      {drives.some(({ ahead }) => ahead > 0) && <Outgoing />}
    </section>
  );
}
