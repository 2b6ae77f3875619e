import type { Entry } from '@shared/model/entry';
import type { InstructionOverlap } from '@shared/model/instructions';
import type { ProjectNote, StoreStatus } from '@shared/model/team';
import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../app/actions/action-controls';
import { useActions, type Action } from '../../app/actions/registry';
import { call } from '../../app/engine';
import { href, navigate } from '../../app/router';
import { perform } from '../../app/toasts';
import { fullDate } from '../../ui/dates';
import { ChangeDiff } from '../../ui/diff/change-diff';
import { MemoryText } from '../../ui/memory-text';
import { Detail } from '../entries/inspector/inspector-section';
import { verificationLabels } from '../entries/labels';
import { checkedAgainAction } from './checked-again';
import { OverlapTag } from './instruction-labels';
import { PullRequestAnchor, stateSentences, StateTag } from './note-state';
import { offerToPublish } from './offer-to-publish';

const noteGroup = 'Note';

function noteActions({ entry, state }: ProjectNote): Action[] {
  if (!entry) return [];
  const { id, drive } = entry;
  const approve = async (): Promise<void> => {
    if (await perform(() => call('team.approve', { id }))) await offerToPublish([drive]);
  };
  const edit = (): void => navigate(href('drive', { drive, entry: id }));
  return [
    ...(state === 'unapproved'
      ? [{ id: 'note.approve', label: 'Approve', group: noteGroup, icon: Check, run: approve }]
      : []),
    checkedAgainAction(noteGroup, [id]),
    { id: 'note.edit', label: 'Show in the table', group: noteGroup, icon: Pencil, keys: ['E'], run: edit },
  ];
}

function Provenance({ entry }: { entry: Entry }): ReactNode {
  const text = (value: string | null): ReactNode => value && <MemoryText text={value} />;
  return (
    <dl className="inspector-details note-provenance">
      <Detail label="Source">{text(entry.sources.join('\n'))}</Detail>
      <Detail label="Added">{entry.added && fullDate(entry.added)}</Detail>
      <Detail label="Last confirmed">{entry.confirmed && fullDate(entry.confirmed)}</Detail>
      <Detail label="Verification">{verificationLabels[entry.verification]}</Detail>
      <Detail label="Environment">{text(entry.environment)}</Detail>
      <Detail label="To check again">{text(entry.recheck)}</Detail>
    </dl>
  );
}

interface NoteDetailProps {
  note: ProjectNote;
  store: StoreStatus;
  overlap: InstructionOverlap | undefined;
}

export function NoteDetail({ note, store: { pullRequest }, overlap }: NoteDetailProps): ReactNode {
  const { entry, change, state } = note;
  useActions(noteActions(note));
  const verb = { add: 'A new note', edit: 'A changed note', forget: 'A forgotten note' };
  return (
    <article className="detail-page">
      <header>
        <div className="spacer">
          <h2>{change ? verb[change.op] : entry?.kind === 'rule' ? 'A rule' : 'A note'}</h2>
          <p className="soft">
            {stateSentences[state]}{' '}
            {state === 'pull-request' && pullRequest && <PullRequestAnchor {...pullRequest} />}
          </p>
        </div>
        <StateTag state={state} />
      </header>
      <ChangeDiff change={change ?? { op: 'edit', before: entry, after: entry }} />
      {overlap && (
        <p className="team-flag">
          <OverlapTag overlap={overlap} located />
          <MemoryText text={overlap.statement.text} formatted />
        </p>
      )}
      {entry && <Provenance entry={entry} />}
      <div className="button-row">
        <ActionButton action="note.approve" variant="primary" />
        <ActionButton action="entry.checked" />
        <ActionButton action="note.edit" />
      </div>
    </article>
  );
}
