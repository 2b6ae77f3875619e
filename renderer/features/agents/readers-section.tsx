import type { ReactNode } from 'react';
import type { EntryReader } from '@shared/api/commands/agents';
import { groupBy } from '@shared/collections/group-by';
import { agents } from '@shared/model/agent';
import type { Entry } from '@shared/model/entry';
import { useHasSettled } from '../../core/use-has-settled';
import { useQuery } from '../../core/use-query';
import { InspectorSection } from '../entries/inspector/inspector-section';
import './agents.css';

function describeLoading({ part, when, globs }: EntryReader, paused: boolean): string {
  if (part === 'past-cut') return 'Not loaded: it lies past the point where the file is cut.';
  if (paused) return 'Still loaded, though paused: Memdesk cannot hide it there. To stop that, forget it.';
  if (part === 'index-line')
    return 'Its line in the index, in every session. The rest only if the note is opened.';
  if (when === 'paths') return `When working on ${globs.join(', ')}.`;
  return when === 'always' ? 'In every session, whether it is a rule or a fact.' : 'When it is asked for.';
}

/** What agents read by themselves, which no kind changes. */
export function ReadersSection({ entry }: { entry: Entry }): ReactNode {
  const rested = useHasSettled();
  const input = rested && entry.kind !== 'passage' ? { id: entry.id } : null;
  const { data } = useQuery('agents.entryReaders', input);
  if (!data || data.readers.length === 0) return null;
  const groups = groupBy(data.readers, (reader) => describeLoading(reader, entry.paused));
  return (
    <InspectorSection title="Loaded without Memdesk">
      {[...groups].map(([loading, readers]) => (
        <div key={loading} className="entry-readers">
          <p>{readers.map(({ agent }) => agents[agent].label).join(', ')}</p>
          <p className="soft">{loading}</p>
        </div>
      ))}
    </InspectorSection>
  );
}
