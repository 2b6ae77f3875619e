import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { readStatement, type Statement } from '@shared/language/compare';
import { splitSentences } from '@shared/language/text/sentences';
import type { EditChange } from '@shared/model/change';
import type { Entry, EntryContent } from '@shared/model/entry';
import { contradictedPart } from '@shared/neighbours/compare-entry';
import type { Context } from '@engine/base/context/context';
import type { Neighbour } from '@engine/memory/catalog/find-neighbours';
import { asStored } from '@engine/memory/catalog/present';
import { readOnlyReason } from '@engine/memory/drives/describe';
import type { AgentLocation } from '@engine/memory/drives/reach';
import type { DriveRecord } from '@engine/memory/drives/registry';
import type { Proposal } from '../review/proposals';
import { markCorrection } from '../review/waiting-corrections';
import { findLearningDrive, learningObstacle } from './learning-drive';
import { isReplaceable, mayCorrectScope, replacement, type DecideOptions } from './settle-lesson';

// A correction goes to where the old rule lives. Saved anywhere else it would stand beside that rule, or lose to it.

export interface Correction {
  drive: DriveRecord;
  known: Entry;
  change: EditChange;
  /** It goes to Review, and is not written at once. */
  waits: boolean;
}

/** What follows a rule in a note of Claude Code's, and falls with it. */
const explanation = /^\W*(?:why|how to apply)\b/i;

/** Another program reads these files as its own, so Memdesk changes them only on the user's word. */
export function needsApproval(drive: DriveRecord): boolean {
  return drive.writes === 'ask' || drive.agent !== null || holdsOnlyInstructions(drive);
}

/** From now on agents are told of the dispute, and are given the newer words unless the policy is `ask`. */
export function markAsCorrection(
  context: Context,
  place: AgentLocation,
  holder: DriveRecord,
  { id, at }: Proposal,
  words: string,
): void {
  // An instruction file is under `ask` by default, which says nothing about what agents may be given.
  const asks = holder.writes === 'ask' && !holdsOnlyInstructions(holder);
  const isGiven = !asks && findLearningDrive(context, place)?.writes === 'auto';
  markCorrection(context, { id, at, words, isGiven });
}

/** Whether a lesson holds in more places than the entry that it corrects, and so needs an entry of its own too. */
export function reachesFurther(lesson: EntryContent, { drive, known }: Correction): boolean {
  const isGlobal = known.scope === 'global' && !drive.forOneProject;
  return lesson.scope === 'global' && !isGlobal;
}

/** The new text of an entry in which only one sentence, or the title, is contradicted. */
function withCorrectedPart({ text, title }: Entry, part: string, words: string): string {
  const [opening = '', ...rest] = text.split(/\n\s*\n|\n(?=\*\*)/);
  const [first = '', ...others] = splitSentences(opening);
  // A note that gives a reason states one rule, which its further sentences only spell out.
  const statesOneRule =
    (others.length === 0 || rest.length > 0) && rest.every((block) => explanation.test(block));
  if (statesOneRule && (part === title || first.includes(part))) return words;
  return text.includes(part) ? text.replace(part, () => words) : `${words}\n\n${text}`;
}

/** An entry's title may restate the old rule, and an agent reads titles first. */
export function correctedTitle(known: Entry, lesson: EntryContent): string | null {
  return lesson.title ?? (known.title === null ? null : lesson.text.replace(/\s+/g, ' ').slice(0, 150));
}

function correctionOf(
  { drive, entry: known, comparison }: Neighbour,
  lesson: EntryContent,
  statement: Statement,
  options: DecideOptions,
): Correction | null {
  const { isKindGiven } = options;
  const part = comparison === 'related' ? contradictedPart(known, statement) : null;
  if (comparison !== 'contradicts' && part === null) return null;
  const text = part === null ? lesson.text : withCorrectedPart(known, part, lesson.text);
  const keepsTitle = text !== lesson.text && part !== known.title;
  const title = keepsTitle ? known.title : correctedTitle(known, lesson);
  const kind = text === lesson.text ? lesson.kind : asStored(known).kind;
  const change = replacement(
    known,
    { ...lesson, kind, text, title },
    { isKindGiven: isKindGiven && kind === lesson.kind },
  );
  return change && { drive, known, change, waits: needsApproval(drive) || part !== null };
}

/**
 * The entries that a lesson's own words overrule, in any drive that can be changed, at most one in each note.
 * `neighbours` are those that apply where it was learned.
 */
export function findCorrections(
  context: Context,
  neighbours: Neighbour[],
  lesson: EntryContent,
  options: DecideOptions = {},
): Correction[] {
  // A global lesson corrects a narrower entry too, since it would otherwise lose to it.
  const isInScope = ({ drive, entry }: Neighbour): boolean =>
    lesson.scope === 'global' ||
    mayCorrectScope(lesson, drive.forOneProject ? 'project' : entry.scope, options);
  const statement = readStatement(lesson.text);
  const byNote = new Map<string, Correction>();
  for (const neighbour of neighbours.filter(isInScope)) {
    const { drive, entry } = neighbour;
    const note = `${drive.id}/${entry.file}`;
    const correction = byNote.has(note) ? null : correctionOf(neighbour, lesson, statement, options);
    if (!correction || !isReplaceable(entry, lesson)) continue;
    if (!learningObstacle(context, drive) && !readOnlyReason(context, drive)) byNote.set(note, correction);
  }
  return [...byNote.values()].sort((left, right) => Number(left.waits) - Number(right.waits));
}
