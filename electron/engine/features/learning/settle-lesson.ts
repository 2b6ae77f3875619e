import { isTentative } from '@shared/language/kind';
import { statedScope } from '@shared/language/scope';
import type { AddChange, EditChange } from '@shared/model/change';
import { sameContent, sameField, type Entry, type EntryContent, type Scope } from '@shared/model/entry';
import { statedText } from '@shared/model/entry-context';
import { projectLabel } from '@shared/model/wording';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { findNeighbours, type Neighbour } from '@engine/memory/catalog/find-neighbours';
import { asStored } from '@engine/memory/catalog/present';
import { entryReaches, type AgentLocation } from '@engine/memory/drives/reach';

export interface LessonDecision {
  status: 'saved' | 'confirmed' | 'updated';
  /** The entry that is confirmed or replaced. */
  known: Entry | null;
  /** Null when the entry already holds all of it. */
  change: AddChange | EditChange | null;
}

export interface DecideOptions {
  topic?: string;
  /** The caller chose these, and they were not read from the words. */
  isKindGiven?: boolean;
  isScopeGiven?: boolean;
}

/** A rule that is repeated every day keeps its first source and its latest ones. */
const latestSources = 7;

function joinedSources(known: string[], added: string[]): string[] {
  const all = [...new Set([...known, ...added])];
  const room = Math.max(latestSources, known.length - 1);
  return [...all.slice(0, 1), ...all.slice(1).slice(-room)];
}

function edit(known: Entry, fields: Partial<EntryContent>, topic?: string): EditChange | null {
  const before = asStored(known);
  const content = { ...before, ...fields };
  return sameContent(before, content) ? null : { op: 'edit', before, content, topic };
}

function confirmation(known: Entry, lesson: EntryContent): EditChange | null {
  const lastSaid = known.confirmed ?? known.added ?? '';
  return edit(known, {
    sources: joinedSources(known.sources, lesson.sources),
    ...((lesson.added ?? '') > lastSaid && { confirmed: lesson.added }),
    ...(known.verification === 'unverified' && { verification: lesson.verification }),
    // A fact reaches an agent only by a search, which is why it had to be said again.
    ...(lesson.kind === 'rule' && !known.pinned && { kind: 'rule' }),
  });
}

/** The lesson in the place of an entry. What the lesson does not say, such as tags, stays. */
export function replacement(known: Entry, lesson: EntryContent, options: DecideOptions): EditChange | null {
  const staysRule = known.kind === 'rule' && !options.isKindGiven && !isTentative(lesson.text);
  const { text, scope, project, machine, verification, added } = lesson;
  const fields: Partial<EntryContent> = {
    text,
    verification,
    added,
    confirmed: null,
    kind: staysRule ? 'rule' : lesson.kind,
    title: lesson.title ?? known.title,
    sources: joinedSources(known.sources, lesson.sources),
    paths: lesson.paths.length > 0 ? lesson.paths : known.paths,
    tags: lesson.tags.length > 0 ? lesson.tags : known.tags,
    environment: lesson.environment ?? known.environment,
    recheck: lesson.recheck ?? known.recheck,
    ...(options.isScopeGiven && { scope, project, machine }),
  };
  return edit(known, fields, options.topic);
}

/** A lesson that is said to hold in one project or on one machine is an exception to a wider entry, not a correction. */
export function mayCorrectScope(
  lesson: EntryContent,
  scope: Scope,
  { isScopeGiven }: DecideOptions,
): boolean {
  if (lesson.scope === scope) return true;
  // A rule stays in its project by default, and that must not keep it from correcting a global one.
  const project = lesson.project && projectLabel(lesson.project);
  return (
    scope === 'global' &&
    lesson.kind === 'rule' &&
    !isScopeGiven &&
    statedScope(lesson.text, project) === null
  );
}

/** Whether a lesson may take an entry's place, whatever the two say. */
export function isReplaceable(entry: Entry, lesson: EntryContent): boolean {
  return (
    !entry.pinned &&
    !entry.paused &&
    // New words under "Never" would mean their opposite, so what stands there is left to the user.
    statedText(entry) === entry.text &&
    sameField(asStored(entry), lesson, 'paths') &&
    // "Skip the tests for now" leaves "Always run the tests" standing.
    (!isTentative(lesson.text) || isTentative(entry.text))
  );
}

/** What a lesson does to a drive: a repeat confirms its entry, a contradiction replaces it, and all else is new. */
export function decideLesson(
  catalog: Catalog,
  place: AgentLocation,
  lesson: EntryContent,
  options: DecideOptions = {},
): LessonDecision {
  // A rule for some files neither repeats nor replaces one for others.
  const accepts = (entry: Entry): boolean =>
    entryReaches({ ...entry, paused: false }, catalog.drive, place) &&
    sameField(asStored(entry), lesson, 'paths');
  const neighbours = findNeighbours([catalog], lesson, { accepts, withoutRelated: true });
  // Entries that apply here and share a scope have the same project or machine too.
  const isInScope = ({ entry }: Neighbour): boolean => entry.scope === lesson.scope;

  const repeats = neighbours.filter(({ comparison }) => comparison === 'same');
  const repeated = (repeats.find(isInScope) ?? (options.isScopeGiven ? undefined : repeats[0]))?.entry;
  if (repeated) return { status: 'confirmed', known: repeated, change: confirmation(repeated, lesson) };

  const replaced = neighbours.find(
    ({ entry }) => mayCorrectScope(lesson, entry.scope, options) && isReplaceable(entry, lesson),
  )?.entry;
  if (replaced) {
    const change = replacement(replaced, lesson, { isKindGiven: options.isKindGiven });
    return { status: 'updated', known: replaced, change };
  }
  return { status: 'saved', known: null, change: { op: 'add', content: lesson, topic: options.topic } };
}
