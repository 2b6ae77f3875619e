import type { Lesson } from '@shared/language/lessons';
import type { EntryContent } from '@shared/model/entry';
import { actorName } from '@shared/model/operation';
import { redactSecrets } from '@shared/secrets/find-secrets';
import type { Catalog } from '../catalog/catalog';
import { openCatalog } from '../catalog/open-catalog';
import type { Context } from '../context';
import { drivesReaching, entryReaches } from '../drives/reach';
import { propose, withdrawProposal } from '../review/proposals';
import type { CapturedPrompt } from './capture';
import { findLearningDrive } from './learning-drive';
import { lessonContent } from './lesson-content';
import { findOverlaps } from './overlaps';
import { recordSaidAgain } from './said-again';
import { sessionSource } from './session-source';
import { settleLesson } from './settle-lesson';
import { compareWithWaiting } from './waiting-lessons';

/** A hook must not wait for a first index. A lesson that is known after all is settled in Review. */
const parseBudget = 256 * 1024;

/** Whether a drive already gives agents this lesson here. A repeated rule is recorded as said again. */
function isKnown(
  context: Context,
  catalogs: Catalog[],
  { agent, session, place }: CapturedPrompt,
  lesson: EntryContent,
): boolean {
  const repeats = catalogs.flatMap((catalog) =>
    findOverlaps(catalog, lesson, (entry) => entryReaches(entry, catalog.drive, place))
      .filter(({ comparison }) => comparison === 'same')
      .map(({ entry }) => ({ entry, drive: catalog.drive })),
  );
  const at = context.now().toISOString();
  for (const { drive, entry } of repeats) {
    if (session) recordSaidAgain(context, drive, entry, { agent, session, at });
  }
  return repeats.length > 0;
}

/**
 * True when any of them now waits in Review. The person is saying it at this moment, so it is proposed even
 * if it was once forgotten or discarded.
 */
export async function proposeLessons(
  context: Context,
  captured: CapturedPrompt,
  lessons: Lesson[],
): Promise<boolean> {
  const { agent, place } = captured;
  const drive = findLearningDrive(context, place);
  if (!drive) return false;
  const catalogs = await Promise.all(
    drivesReaching(context, place).map((each) => openCatalog(context, each, { parseBudget })),
  );
  const catalog = catalogs.find((each) => each.drive.id === drive.id);
  const source = sessionSource(captured);

  const waits = ({ text, kind, quote }: Lesson): boolean => {
    const given = { text: redactSecrets(text), kind, sources: [source] };
    const lesson = lessonContent(context, drive, place, { ...given, verification: 'user-confirmed' });
    if (!catalog || isKnown(context, catalogs, captured, lesson)) return false;
    const { status, change } = settleLesson(catalog, place, lesson);
    if (status === 'confirmed' || !change) return false;

    const waiting = compareWithWaiting(context, drive, lesson);
    if (waiting.some(({ comparison }) => comparison === 'same')) return true;
    const what = kind === 'rule' ? 'a standing instruction' : 'something to remember';
    const reason = `You said this to ${actorName(agent)}, and it sounds like ${what}.`;
    const draft = { origin: 'capture' as const, actor: agent, reason, quote, source, changes: [change] };
    propose(context, drive, draft, { durable: false });
    for (const { proposal, comparison } of waiting) {
      const isOvertaken = comparison === 'refines' || comparison === 'contradicts';
      if (isOvertaken && proposal.origin === 'capture') withdrawProposal(context, proposal.id);
    }
    return true;
  };
  return lessons.map(waits).includes(true);
}
