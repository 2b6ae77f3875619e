import type { Remembered } from '@shared/api/commands/learning';
import { codeOf, MemdeskError } from '@shared/api/errors';
import type { Entry } from '@shared/model/entry';
import { actorName } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import { isRecallOn } from '@engine/base/home/preferences';
import type { Catalog } from '@engine/memory/catalog/catalog';
import type { Neighbour } from '@engine/memory/catalog/find-neighbours';
import { openCatalog, openEach } from '@engine/memory/catalog/open-catalog';
import { drivesApplying, entryReaches, isNoteGiven } from '@engine/memory/drives/reach';
import { neighboursOf } from '@engine/memory/meaning/neighbours';
import { stillPresent } from '../entries/resolve-ids';
import { withdrawProposal, type Proposal } from '../review/proposals';
import { findCorrections, reachesFurther, type Correction } from './corrections';
import { describeLearned } from './describe-learned';
import { openLesson, type OpenLesson, type RememberRequest } from './open-lesson';
import { recordRepeats } from './said-again';
import type { LessonDecision } from './settle-lesson';
import { storeLesson, type Learned, type Learning } from './store-lesson';
import { rejectedAt } from './turned-down';

/** Refuses a lesson that the user forgot or discarded, unless a quote shows that they said it again. */
async function refuseTurnedDown(context: Context, lesson: OpenLesson, catalog: Catalog): Promise<void> {
  if (lesson.quote !== null) return;
  const at = await rejectedAt(context, catalog, lesson.content.text);
  if (at === null || lesson.settle(catalog).status === 'confirmed') return;
  const message = `The user forgot or discarded this on ${at.slice(0, 10)}, so it was not saved.`;
  throw new MemdeskError(
    'invalid',
    message,
    'If they have said it again since, give their words as `quote`.',
  );
}

function correcting(learning: Learning, { drive, known, change, waits }: Correction): Learning {
  const settle = (catalog: Catalog): LessonDecision => {
    stillPresent(catalog, known);
    return { status: 'updated', known, change };
  };
  return { ...learning, drive, waits, settle };
}

/** Null when the entry has changed meanwhile, or its format cannot hold the new words. */
async function tryCorrection(
  context: Context,
  learning: Learning,
  correction: Correction,
): Promise<Learned | null> {
  try {
    return await storeLesson(context, correcting(learning, correction));
  } catch (error) {
    if (['stale', 'not-found', 'invalid', 'too-large', 'read-only'].includes(codeOf(error) ?? ''))
      return null;
    throw error;
  }
}

/** Corrects every entry that the lesson overrules, and saves it by itself unless that says it all. The first answers. */
async function learn(
  context: Context,
  learning: Learning,
  { catalog, neighbours }: { catalog: Catalog; neighbours: Neighbour[] },
  isAddressed: boolean,
): Promise<[Learned, ...Learned[]]> {
  const { content, options } = learning;
  const own = learning.settle(catalog);
  const others = neighbours.filter(({ entry }) => entry.id !== own.known?.id);
  const corrected: Learned[] = [];
  let isCovered = false;
  for (const correction of findCorrections(context, others, content, options)) {
    // Two entries of one note would become the same.
    if (correction.known.drive === own.known?.drive && correction.known.file === own.known.file) continue;
    const learned = await tryCorrection(context, learning, correction);
    if (learned) corrected.push(learned);
    isCovered ||= learned !== null && !reachesFurther(content, correction);
  }
  const [first, ...rest] = corrected;
  if (first && isCovered && own.status === 'saved' && !isAddressed) return [first, ...rest];
  return [await storeLesson(context, learning), ...corrected];
}

/** Whether it is the user's correction of an entry that the lesson has left standing. */
function stillCorrects({ quote, changes: [change] }: Proposal, learned: Learned[]): boolean {
  if (quote === null || change?.op !== 'edit') return false;
  return !learned.some(({ settlement }) => settlement.known?.contentKey === change.before.contentKey);
}

/** Takes back the waiting proposals that the lesson has made needless. */
function withdrawOvertaken(
  context: Context,
  lesson: OpenLesson,
  catalogs: Catalog[],
  learned: Learned[],
): void {
  const touchedNames = new Set(learned.map(({ entry }) => entry.drive));
  const touched = catalogs.map(({ drive }) => drive).filter(({ name }) => touchedNames.has(name));
  const touchedIds = new Set([lesson.drive, ...touched].map(({ id }) => id));
  for (const proposal of lesson.overtaken) {
    // A correction that waits in a drive which this lesson left alone is still needed there.
    const isNeeded = !touchedIds.has(proposal.driveId) || stillCorrects(proposal, learned);
    if (!isNeeded && !learned.some(({ item }) => item === proposal.id))
      withdrawProposal(context, proposal.id);
  }
}

/** An agent's write, under the drive's write policy. */
export async function remember(context: Context, request: RememberRequest): Promise<Remembered> {
  const lesson = await openLesson(context, request);
  const { place, content } = lesson;
  const conversation = request.caller ?? request.conversation ?? { agent: 'agent', session: null };
  // Read every drive before the write, so that an error in one cannot make a saved lesson look refused. That includes
  // the instruction files that agents are not given, since a correction must reach those too.
  const catalogs = await openEach(context, drivesApplying(context, place));
  const catalog =
    catalogs.find(({ drive }) => drive.id === lesson.drive.id) ?? (await openCatalog(context, lesson.drive));
  if (request.caller) await refuseTurnedDown(context, lesson, catalog);
  const neighbours = await neighboursOf(context, catalogs, content, {
    accepts: (entry, drive) => entryReaches(entry, drive, place),
    subject: request.title,
  });

  const actor = conversation.agent;
  const reason = request.reason?.trim() || `${actorName(actor)} thought this worth remembering.`;
  const dryRun = request.dryRun === true;
  const learning = { ...lesson, actor, reason, dryRun };
  const learned = await learn(context, learning, { catalog, neighbours }, request.drive !== undefined);
  const given = neighbours.filter(({ drive, entry }) => isNoteGiven(drive, entry.file));
  if (!dryRun) {
    withdrawOvertaken(context, lesson, catalogs, learned);
    recordRepeats(context, given, conversation);
  }

  const isHidden = ({ drive: name, file }: Entry): boolean =>
    request.caller !== undefined &&
    catalogs.some(({ drive }) => drive.name === name && !isNoteGiven(drive, file));
  const answer = describeLearned(learned, { content, neighbours: given, isHidden });
  return isRecallOn(context) ? answer : { ...answer, related: [], replaced: null, corrected: [] };
}
