import { compareStatements, readStatement, type Statement } from '@shared/language/compare';
import type { EntryContent } from '@shared/model/entry';
import type { Proposal } from '../review/proposals';

interface Waiting {
  proposal: Proposal;
  content: EntryContent;
  statement: Statement;
  /** When it was said: a time, or only a day. */
  at: string;
}

/** A term that more proposals share than this tells nothing about any of them. */
const candidatesPerTerm = 40;

/** The entries that wait in one drive's proposals, by term, so that no lesson is compared with all of them. */
export class WaitingEntries {
  private readonly byTerm = new Map<string, Waiting[]>();

  constructor(proposals: Proposal[]) {
    for (const proposal of proposals) this.add(proposal, proposal.origin === 'dream' ? null : proposal.at);
  }

  add(proposal: Proposal, saidAt: string | null): void {
    for (const change of proposal.changes) {
      if (change.op !== 'add' && change.op !== 'edit') continue;
      const statement = readStatement(change.content.text);
      const waiting = {
        proposal,
        content: change.content,
        statement,
        at: saidAt ?? change.content.added ?? '',
      };
      for (const term of [statement.wording, ...statement.terms]) {
        const others = this.byTerm.get(term) ?? [];
        this.byTerm.set(term, [...others.slice(-candidatesPerTerm), waiting]);
      }
    }
  }

  /** Whether a proposal already says the lesson, or was said later and overrules it; and which ones it overrules. */
  compare(lesson: EntryContent, saidAt: string): { isCovered: boolean; overruled: Proposal[] } {
    const statement = readStatement(lesson.text);
    const sharing = [statement.wording, ...statement.terms].flatMap((term) => this.byTerm.get(term) ?? []);
    const overruled: Proposal[] = [];
    for (const { proposal, content, statement: other, at } of new Set(sharing)) {
      if (content.project !== null && lesson.project !== null && content.project !== lesson.project) continue;
      const comparison = compareStatements(other, statement);
      const isOverruled = comparison === 'contradicts' && at >= saidAt;
      if (comparison === 'same' || isOverruled) return { isCovered: true, overruled: [] };
      const replaces = comparison === 'contradicts' || comparison === 'refines';
      if (replaces && content.scope === lesson.scope) overruled.push(proposal);
    }
    return { isCovered: false, overruled };
  }
}
