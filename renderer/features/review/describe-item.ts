import type { Entry } from '@shared/model/entry';
import { rowText } from '@shared/model/entry-context';
import { actorName, type ChangeView, type EntryChangeView } from '@shared/model/operation';
import type { ReviewItem } from '@shared/model/review';
import { counted } from '@shared/model/wording';

function entryChanges({ changes }: ReviewItem): EntryChangeView[] {
  return changes.flatMap((change) => (change.op === 'note' ? [] : [change]));
}

/** The entry that the item writes, which is what Edit opens. */
export function writtenEntry(item: ReviewItem): Entry | null {
  return entryChanges(item).find(({ after }) => after !== null)?.after ?? null;
}

function replacesText({ before, after }: EntryChangeView): boolean {
  return before !== null && after !== null && before.text !== after.text;
}

/** Whether the new text could stand beside the old. The result of a merge could not. */
export function canKeepBoth(item: ReviewItem): boolean {
  return item.changes.length === 1 && entryChanges(item).some(replacesText);
}

/** Whether it only takes entries away. */
export function onlyForgets({ changes }: ReviewItem): boolean {
  return changes.every(({ op }) => op === 'forget');
}

/** The memory itself, for the list. A proposal for whole notes is better known by what it does. */
export function subjectOf(item: ReviewItem): string {
  const [first] = item.changes;
  const entry = writtenEntry(item) ?? entryChanges(item)[0]?.before;
  if (entry) return entry.title ?? rowText(entry);
  const hasOwnReason = item.state === 'proposed' && item.origin === 'dream';
  return first?.op === 'note' && !hasOwnReason ? `${item.drive} · ${first.file}` : item.reason;
}

/** Each in the imperative, for a proposal, and in the past, for what is already written. */
const verbs = {
  add: ['Add', 'Added'],
  replace: ['Replace', 'Changed'],
  move: ['Move', 'Moved'],
  update: ['Update', 'Updated'],
  forget: ['Forget', 'Forgot'],
  edit: ['Edit', 'Edited'],
  remove: ['Delete', 'Deleted'],
  merge: ['Merge', 'Merged'],
  keep: ['Keep', 'Kept'],
  change: ['Change', 'Changed'],
} as const;

type VerbPhrase = [verb: keyof typeof verbs, object: string];

function describeChange(change: ChangeView): VerbPhrase {
  if (change.op === 'note') {
    if (change.omitted) return ['edit', 'a file'];
    if (change.before === null) return ['add', 'a note'];
    return [change.after === null ? 'remove' : 'edit', 'a note'];
  }
  const { before, after } = change;
  const object = `a ${(after ?? before)?.kind ?? 'fact'}`;
  if (!before) return ['add', object];
  if (!after) return ['forget', object];
  if (replacesText(change)) return ['replace', object];
  return [before.file === after.file ? 'update' : 'move', object];
}

function describeItem(item: ReviewItem): VerbPhrase {
  const changes = entryChanges(item);
  const [first = item.changes[0]] = changes;
  if (!first) return ['change', 'nothing'];
  if (changes.length < 2) return describeChange(first);
  const written = changes.filter(({ after }) => after !== null);
  const entries = counted(changes.length, 'entry', 'entries');
  if (written.length === 0) return ['forget', entries];
  // One entry stays as it is, and those that repeat or contradict it are forgotten.
  if (written.length === 1 && written[0]?.before?.text === written[0]?.after?.text)
    return ['keep', `one of ${entries}`];
  if (written.length === 1)
    return ['merge', counted(changes.filter(({ before }) => before).length, 'entry', 'entries')];
  const [verb] = describeChange(first);
  return [changes.every((change) => describeChange(change)[0] === verb) ? verb : 'change', entries];
}

/** "Replace a rule", or "Added a fact". */
export function headingOf(item: ReviewItem): string {
  const [verb, object] = describeItem(item);
  return `${verbs[verb][item.state === 'proposed' ? 0 : 1]} ${object}`;
}

export function authorOf({ origin, actor }: ReviewItem): string {
  return origin === 'capture' ? `You said it to ${actorName(actor)}` : actorName(actor);
}
