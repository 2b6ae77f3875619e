import type { Candidate } from '@shared/language/lessons';
import type { AddChange, EditChange } from '@shared/model/change';
import type { EntryContent } from '@shared/model/entry';
import { actorName } from '@shared/model/operation';
import { redactSecrets } from '@shared/secrets/find-secrets';
import type { Context } from '@engine/base/context/context';
import type { Catalog } from '@engine/memory/catalog/catalog';
import type { Neighbour } from '@engine/memory/catalog/find-neighbours';
import { openEach } from '@engine/memory/catalog/open-catalog';
import { drivesApplying, isNoteGiven, type AgentLocation } from '@engine/memory/drives/reach';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { addSources } from '../review/lesson-sources';
import { propose, withdrawProposal } from '../review/proposals';
import { overlapsInReach } from './agent-view';
import type { CapturedPrompt } from './captured-prompt';
import { findCorrections, markAsCorrection, reachesFurther } from './corrections';
import { findLearningDrive } from './learning-drive';
import { lessonContent } from './lesson-content';
import { recordRepeats } from './said-again';
import { sessionSource } from './session-source';
import { decideLesson } from './settle-lesson';
import { compareWithWaiting } from './waiting-lessons';

/** A hook must not wait for a full index to be built. At worst, it proposes a lesson that is already known. */
const parseBudget = 256 * 1024;

interface Target {
  drive: DriveRecord;
  change: AddChange | EditChange;
  isCorrection: boolean;
}

/** A correction of each entry that the lesson overrules, and its place in the learning drive unless those say it all. */
function targetsOf(
  context: Context,
  catalog: Catalog,
  place: AgentLocation,
  lesson: EntryContent,
  { neighbours, isKnown }: { neighbours: Neighbour[]; isKnown: boolean },
): Target[] {
  const corrections = findCorrections(context, neighbours, lesson);
  const targets = corrections.map(({ drive, change }) => ({ drive, change, isCorrection: true }));
  if (isKnown || corrections.some((correction) => !reachesFurther(lesson, correction))) return targets;
  const { status, change } = decideLesson(catalog, place, lesson);
  return status === 'confirmed' || !change
    ? targets
    : [...targets, { drive: catalog.drive, change, isCorrection: false }];
}

/** True when the lesson is new. Only a strong one is proposed. `catalog` is the drive that learns, among all that apply. */
function proposeLesson(
  context: Context,
  captured: CapturedPrompt,
  { catalog, catalogs }: { catalog: Catalog; catalogs: Catalog[] },
  { text, kind, quote, isStrong }: Candidate,
): boolean {
  const { agent, place, dryRun } = captured;
  const { drive } = catalog;
  const source = sessionSource(captured);
  const given = { text: redactSecrets(text), kind, sources: [source] };
  const lesson = lessonContent(context, drive, place, { ...given, verification: 'user-confirmed' });

  const neighbours = overlapsInReach(catalogs, place, lesson);
  const known = neighbours.filter((neighbour) => isNoteGiven(neighbour.drive, neighbour.entry.file));
  if (!dryRun) recordRepeats(context, known, captured);
  const isKnown = known.some(({ comparison }) => comparison === 'same');
  const targets = targetsOf(context, catalog, place, lesson, { neighbours, isKnown });
  if (targets.length === 0) return false;
  if (!isStrong) return true;

  const waiting = compareWithWaiting(context, drive, lesson, place);
  const same = waiting.find(({ comparison }) => comparison === 'same');
  if (same && !dryRun) addSources(context, same.proposal.id, [source], 'wording');
  if (same || dryRun) return true;
  const what = kind === 'rule' ? 'a standing instruction' : 'something to remember';
  const reason = `You said this to ${actorName(agent)}, and it sounds like ${what}.`;
  const draft = { origin: 'capture', basis: 'wording', actor: agent, reason, quote, source } as const;
  for (const { drive: holder, change, isCorrection } of targets) {
    const proposal = propose(context, holder, { ...draft, changes: [change] }, { durable: false });
    if (isCorrection) markAsCorrection(context, place, holder, proposal, lesson.text);
  }
  for (const { proposal, comparison } of waiting) {
    const isOvertaken = comparison === 'refines' || comparison === 'contradicts';
    if (isOvertaken && ['capture', 'dream'].includes(proposal.origin)) withdrawProposal(context, proposal.id);
  }
  return true;
}

/**
 * True when any of them is new. The person is saying it at this moment, so it is proposed even
 * if it was once forgotten or discarded.
 */
export async function proposeLessons(
  context: Context,
  captured: CapturedPrompt,
  lessons: Candidate[],
): Promise<boolean> {
  const drive = findLearningDrive(context, captured.place);
  if (!drive) return false;
  const catalogs = await openEach(context, drivesApplying(context, captured.place), { parseBudget });
  const catalog = catalogs.find((each) => each.drive.id === drive.id);
  if (!catalog) return false;
  return lessons
    .map((lesson) => proposeLesson(context, captured, { catalog, catalogs }, lesson))
    .includes(true);
}
