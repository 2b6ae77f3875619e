import type { Remembered } from '@shared/api/commands/learning';
import type { Entry, EntryContent } from '@shared/model/entry';
import type { Neighbour } from '@engine/memory/catalog/find-neighbours';
import type { Learned } from './store-lesson';

const maxRelated = 5;

interface Audience {
  /** What the caller said. */
  content: EntryContent;
  neighbours: Neighbour[];
  /** Whether the caller may not be shown what the entry's file holds. */
  isHidden: (entry: Entry) => boolean;
}

/** Only where the entry is, with the caller's own words. Its fields are listed, so that a new one cannot leak. */
function withOwnWords({ id, drive, file, topic, line, contentKey }: Entry, content: EntryContent): Entry {
  return { ...content, id, drive, file, topic, line, contentKey, headings: [], leadIn: null };
}

/** The answer to `remember`: what became of the lesson, what it replaced, and what else is near it. */
export function describeLearned(
  learned: [Learned, ...Learned[]],
  { content, neighbours, isHidden }: Audience,
): Remembered {
  const [first, ...others] = learned;
  const replacedBy = ({ settlement: { status, known } }: Learned): Entry | null =>
    status === 'updated' && known && !isHidden(known) ? known : null;
  const settled = new Set(learned.map(({ settlement }) => settlement.known?.id));
  return {
    status: first.status,
    entry: isHidden(first.entry) ? withOwnWords(first.entry, content) : first.entry,
    related: neighbours
      .map(({ entry }) => entry)
      .filter(({ id }) => !settled.has(id))
      .slice(0, maxRelated),
    replaced: replacedBy(first),
    corrected: others.flatMap((each) => {
      const old = replacedBy(each);
      return old ? { entry: old, isPending: each.status === 'pending' } : [];
    }),
    item: first.item,
  };
}
