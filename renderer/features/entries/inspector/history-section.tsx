import type { ReactNode } from 'react';
import type { EntryEvent, EntryOrigin } from '@shared/api/commands/history';
import type { Entry } from '@shared/model/entry';
import { actorName, type EntryChangeView, type Operation } from '@shared/model/operation';
import { href } from '../../../core/router';
import { useHasSettled } from '../../../core/use-has-settled';
import { useQuery } from '../../../core/use-query';
import { FieldChanges } from '../../../ui/diff/change-diff';
import { fieldChanges } from '../../../ui/diff/field-changes';
import { WordDiff } from '../../../ui/diff/text-diff';
import { ErrorNote } from '../../../ui/error-note';
import { RelativeDate } from '../../../ui/relative-date';
import { Spinner } from '../../../ui/spinner';
import { InspectorSection } from './inspector-section';

function verbFor(operation: Operation, { op, before, after }: EntryChangeView): string {
  if (op === 'forget') return 'forgot';
  if (op === 'add') return operation.undoes ? 'restored' : 'added';
  if (before?.text !== after?.text) return 'edited';
  if (before?.pinned !== after?.pinned) return after?.pinned ? 'pinned' : 'unpinned';
  if (before?.paused !== after?.paused) return after?.paused ? 'paused' : 'resumed';
  return before?.file === after?.file ? 'changed' : 'moved';
}

/** The entry is older than its drive, so there is no operation to show. */
function OriginEvent({ origin, added }: { origin: EntryOrigin; added?: string | null }): ReactNode {
  return (
    <li>
      <span>
        {origin.author === null ? (
          'It was already in its note'
        ) : (
          <>
            <bdi>{origin.author}</bdi> committed it
          </>
        )}
        <span className="soft">
          {' '}
          · <RelativeDate value={origin.author === null && added ? added : origin.at} />
        </span>
      </span>
    </li>
  );
}

function HistoryEvent({ operation, change, origin }: EntryEvent): ReactNode {
  const { before, after } = change;
  if (origin) return <OriginEvent origin={origin} added={after?.added} />;
  const verb = verbFor(operation, change);
  const fields = before && after ? fieldChanges(before, after) : [];
  const verbSaysAll = fields.length === 1 && ['pinned', 'unpinned', 'paused', 'resumed'].includes(verb);
  return (
    <li>
      <a href={href('history', { operation: operation.id, drive: operation.drive })}>
        <bdi>{actorName(operation.actor)}</bdi> {verb} it
        <span className="soft">
          {' '}
          · <RelativeDate value={operation.at} />
        </span>
      </a>
      {before && after && before.text !== after.text && (
        <div className="soft">
          <WordDiff before={before.text} after={after.text} brief />
        </div>
      )}
      {!verbSaysAll && <FieldChanges changes={fields} />}
    </li>
  );
}

export function HistorySection({ entry }: { entry: Entry }): ReactNode {
  const rested = useHasSettled();
  const { data, error } = useQuery(
    'history.ofEntry',
    rested && entry.kind !== 'passage' ? { id: entry.id } : null,
  );

  if (entry.kind === 'passage') return null;
  return (
    <InspectorSection title="History">
      {rested && !data && (error ? <ErrorNote error={error} /> : <Spinner />)}
      {data?.events.length === 0 && <p className="soft">No change to it has been recorded.</p>}
      {data && data.events.length > 0 && (
        <ol className="inspector-history">
          {data.events.map((event, index) => (
            <HistoryEvent key={index} {...event} />
          ))}
        </ol>
      )}
    </InspectorSection>
  );
}
