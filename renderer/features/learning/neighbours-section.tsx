import type { ReactNode } from 'react';
import type { EntryNeighbour } from '@shared/api/commands/learning';
import type { Entry } from '@shared/model/entry';
import { rowText } from '@shared/model/entry-context';
import { excerpt } from '@shared/model/wording';
import { href } from '../../core/router';
import { useHasSettled } from '../../core/use-has-settled';
import { useQuery } from '../../core/use-query';
import { FormattedText } from '../../ui/memory-text';
import { Tag } from '../../ui/tag';
import { InspectorSection } from '../entries/inspector/inspector-section';
import './neighbours.css';

const maxTextLength = 140;

function NeighbourRow({ entry, relation }: EntryNeighbour): ReactNode {
  return (
    <li>
      <a href={href(entry.kind === 'rule' ? 'rules' : 'facts', { entry: entry.id })} dir="auto">
        <FormattedText text={excerpt(entry.title ?? rowText(entry), maxTextLength)} />
      </a>
      <div className="neighbour-place">
        <span className="soft">
          {entry.kind === 'rule' ? 'Rule' : 'Fact'} in <bdi>{entry.drive}</bdi>
          {entry.paused && ', paused'}
        </span>
        {relation === 'contradicts' && <Tag tone="warn">Contradicts</Tag>}
        {relation === 'repeats' && <Tag>Says the same</Tag>}
      </div>
    </li>
  );
}

export function NeighbourList({ neighbours }: { neighbours: EntryNeighbour[] }): ReactNode {
  return (
    <ul className="neighbours">
      {neighbours.map((neighbour) => (
        <NeighbourRow key={neighbour.entry.id} {...neighbour} />
      ))}
    </ul>
  );
}

/** What else is remembered on the same subject, in any drive that applies together with this entry. */
export function NeighboursSection({ entry }: { entry: Entry }): ReactNode {
  const rested = useHasSettled();
  const input = rested && entry.kind !== 'passage' ? { id: entry.id, atOnce: true } : null;
  const neighbours = useQuery('learning.neighbours', input).data?.neighbours ?? [];
  if (neighbours.length === 0) return null;
  return (
    <InspectorSection title="Similar entries">
      <NeighbourList neighbours={neighbours} />
    </InspectorSection>
  );
}
