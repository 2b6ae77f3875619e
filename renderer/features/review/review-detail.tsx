import type { ReactNode } from 'react';
import { howOftenSaid } from '@shared/dream/triage';
import { isTeamStore } from '@shared/formats/descriptions';
import type { ReviewItem } from '@shared/model/review';
import { useOverview } from '../../core/overview';
import { Banner } from '../../ui/banner';
import { fullDate } from '../../ui/dates';
import { DetailPage } from '../../ui/detail-page';
import { ChangeDiff } from '../../ui/diff/change-diff';
import { MemoryText, VisibleText } from '../../ui/memory-text';
import { Tag } from '../../ui/tag';
import { fieldsOf } from '../entries/form/draft';
import { SourceLink } from '../transcripts/source-link';
import { authorOf, headingOf, writtenEntry } from './describe-item';
import { useDraft } from './drafts';
import { ItemForm } from './item-form';
import { ItemNeighbours } from './item-neighbours';

function Provenance({ item }: { item: ReviewItem }): ReactNode {
  const { quote, source, at } = item;
  const howOften = howOftenSaid(item);
  const near = quote ?? writtenEntry(item)?.text;
  return (
    <div className="review-provenance">
      {quote && (
        <figure>
          <figcaption className="soft small">You said</figcaption>
          <blockquote>
            <MemoryText text={quote} formatted />
          </blockquote>
        </figure>
      )}
      <p className="soft">
        <bdi>{authorOf(item)}</bdi> · <time dateTime={at}>{fullDate(at)}</time>
        {source && !howOften && (
          <>
            {' · '}
            <SourceLink source={source} near={near} />
          </>
        )}
      </p>
      {howOften && (
        <section aria-label="Where it was said">
          <h3 className="soft small">{howOften}</h3>
          <ul className="review-sources soft">
            {item.evidence?.sources.map((each) => (
              <li key={each}>
                <SourceLink source={each} near={near} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

/** Saving a project note sends it to other people, which the user must know beforehand. */
function SharingNotice({ item }: { item: ReviewItem }): ReactNode {
  const drive = useOverview().drives.find(({ name }) => name === item.drive);
  if (!drive || !isTeamStore(drive) || drive.sample || item.state !== 'proposed') return null;
  return (
    <p className="soft">
      {writtenEntry(item)?.scope === 'machine'
        ? 'A machine note stays in this checkout, and never enters a commit.'
        : 'Saving also publishes it to the team, in a pull request of its own.'}
    </p>
  );
}

export function ReviewDetail({ item, buttons }: { item: ReviewItem; buttons: ReactNode }): ReactNode {
  const draft = useDraft(item.id);
  const entry = writtenEntry(item);
  return (
    <DetailPage
      heading={headingOf(item)}
      about={
        <>
          {/* The diff of an entry names its drive. That of a note does not. */}
          {item.changes.every(({ op }) => op === 'note') && (
            <>
              <bdi>{item.drive}</bdi> ·{' '}
            </>
          )}
          <bdi>
            <VisibleText text={item.reason} />
          </bdi>
        </>
      }
      aside={item.state === 'unseen' && <Tag>Already written</Tag>}
      buttons={!(draft && entry) && buttons}
    >
      {item.stale && (
        <Banner>
          What this would change has been changed, pinned, forgotten or called still true since, so it cannot
          be saved in its place.
        </Banner>
      )}
      {item.evidence?.basis === 'weak' && (
        <Banner tone="plain">
          This is weak: an earlier version proposed it on little evidence, or your judge read the message and
          found no lesson.
        </Banner>
      )}
      {/* Above the diff, which may be many screens long. */}
      {draft && entry && <ItemForm item={item} entry={entry} fields={{ ...fieldsOf(entry), ...draft }} />}
      {item.changes.map((change, index) => (
        <ChangeDiff key={index} change={change} />
      ))}
      <Provenance item={item} />
      {entry && <ItemNeighbours item={item} />}
      <SharingNotice item={item} />
    </DetailPage>
  );
}
