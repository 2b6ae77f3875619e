import { compareStatements, readStatement, type Comparison } from '@shared/language/compare';
import type { EntryContent } from '@shared/model/entry';
import type { Context } from '../context';
import type { DriveRecord } from '../drives/registry';
import { listProposals, type Proposal } from '../review/proposals';

export interface WaitingLesson {
  proposal: Proposal;
  /** What the new lesson does to the one that waits. */
  comparison: Comparison;
  /** The share of the waiting lesson's terms that the new one has. */
  coverage: number;
}

/** How a lesson stands to each that a capture or an agent has proposed, other projects' aside. */
export function compareWithWaiting(
  context: Context,
  drive: DriveRecord,
  lesson: EntryContent,
): WaitingLesson[] {
  const proposals = listProposals(context, drive).filter(({ origin }) => origin !== 'dream');
  if (proposals.length === 0) return [];
  const statement = readStatement(lesson.text);
  return proposals.flatMap((proposal): WaitingLesson[] => {
    const [change, ...others] = proposal.changes;
    if (others.length > 0 || (change?.op !== 'add' && change?.op !== 'edit')) return [];
    const { text, project } = change.content;
    if (project !== null && lesson.project !== null && project !== lesson.project) return [];
    const waiting = readStatement(text);
    const shared = waiting.terms.filter((term) => statement.terms.includes(term));
    const coverage = shared.length / Math.max(waiting.terms.length, 1);
    return [{ proposal, comparison: compareStatements(waiting, statement), coverage }];
  });
}
