import { createColumnHelper, rowSortingFeature, tableFeatures } from '@tanstack/react-table';
import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '@shared/model/entry';
import { useSlots } from '../../../core/slots';
import { ContextLabel, PathsTag } from '../../../ui/entry-context';
import { wordsToMark } from '../../../ui/match-in-view';
import { MemoryText } from '../../../ui/memory-text';
import { RelativeDate } from '../../../ui/relative-date';
import { scopeLabel } from '../../../ui/scope-label';
import { Tag } from '../../../ui/tag';
import { useAddedDay } from '../added-days';
import { kindLabels } from '../labels';
import { useView } from '../view/context';
import type { ViewSubject } from '../view/state';

export const entryTableFeatures = tableFeatures({ rowSortingFeature });

function TextCell({ entry }: { entry: Entry }): ReactNode {
  const search = wordsToMark(
    useView(({ shown }) => shown?.query.search ?? ''),
    entry,
  );
  const mixesKinds = useView(({ subject }) => !subject.kind);
  const { rowTags } = useSlots();
  const title = entry.title && !entry.text.startsWith(entry.title.replace(/…$/, '')) ? entry.title : null;
  return (
    <>
      {entry.pinned && <Pin className="entry-pin" role="img" aria-hidden={false} aria-label="Pinned" />}
      <ContextLabel entry={entry} search={search} oneLine />
      {title && <MemoryText className="entry-title" text={title} formatted search={search} oneLine />}
      <MemoryText
        className={title ? 'entry-body soft' : ''}
        text={entry.text}
        formatted
        search={search}
        oneLine
      />
      {mixesKinds && entry.kind !== 'fact' && <Tag tone="accent">{kindLabels[entry.kind]}</Tag>}
      <PathsTag entry={entry} />
      {entry.paused && <Tag>Paused</Tag>}
      {entry.isSimilar && <Tag>Similar</Tag>}
      {rowTags.map((RowTag, index) => (
        <RowTag key={index} entry={entry} />
      ))}
    </>
  );
}

function AddedCell({ entry }: { entry: Entry }): ReactNode {
  const day = useAddedDay(entry);
  return day && <RelativeDate value={day} />;
}

/** A project's drives are named for it and differ at the end, so that is the part to keep. */
function DriveCell({ entry }: { entry: Entry }): ReactNode {
  const { drive } = entry;
  const project = scopeLabel(entry).toLowerCase();
  if (!drive.startsWith(`${project}-`)) return <MemoryText text={drive} oneLine />;
  return (
    <span className="drive-name" title={drive}>
      <MemoryText text={project} oneLine />
      <MemoryText text={drive.slice(project.length)} oneLine />
    </span>
  );
}

const column = createColumnHelper<typeof entryTableFeatures, Entry>();
type EntryColumns = ReturnType<typeof column.columns>;

const label = (text: string): ReactNode => <MemoryText text={text} oneLine />;

/** Each column's id is the name by which the engine sorts. */
export function columnsFor({ kind, drive }: ViewSubject): EntryColumns {
  return column.columns([
    column.accessor('text', {
      header: kind ? kindLabels[kind] : 'Entry',
      cell: ({ row }) => <TextCell entry={row.original} />,
    }),
    column.accessor('scope', { header: 'Applies to', cell: ({ row }) => label(scopeLabel(row.original)) }),
    column.accessor('topic', { header: 'Topic', cell: ({ row }) => label(row.original.topic) }),
    ...(drive
      ? []
      : [
          column.accessor('drive', {
            header: 'Drive',
            cell: ({ row }) => <DriveCell entry={row.original} />,
          }),
        ]),
    column.accessor('added', {
      header: 'Added',
      sortDescFirst: true,
      cell: ({ row }) => <AddedCell entry={row.original} />,
    }),
  ]);
}
