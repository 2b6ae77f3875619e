import type { Conflict } from '@shared/model/conflict';
import { headingOfConflict } from '@shared/model/describe-conflict';
import { useMemo, type ReactNode } from 'react';
import { ActionButton } from '../../app/actions/action-controls';
import { TextDiff } from '../../ui/diff/text-diff';
import { MemoryText, PathText } from '../../ui/memory-text';
import { Tag } from '../../ui/tag';
import { keyOfConflict, useConflictActions, useResults } from './conflict-actions';
import { ResultEditor } from './result-editor';
import { SideCard } from './side-card';
import { suggestResult } from './suggest';

const kindLabels = { rule: 'Rule', fact: 'Fact' };

function Explanation({ conflict }: { conflict: Conflict }): ReactNode {
  const { type, origin, base, omitted } = conflict;
  if (origin === 'markers')
    return 'The file holds both versions between git’s markers, and agents read it so.';
  if (type === 'contradiction')
    return 'Each was written without knowing of the other. Agents get both, marked as disputed.';
  if (omitted) return 'Choose the version to keep. The other stays in the drive’s history.';
  if (base === null || type === 'note')
    return 'Only the marked lines differ. Every other change is in each version.';
  return (
    <>
      It used to say: <MemoryText text={base} />
    </>
  );
}

export function ConflictDetail({ conflict, hasNext }: { conflict: Conflict; hasNext: boolean }): ReactNode {
  const { type, kind, drive, file, base, sides, omitted } = conflict;
  const suggestion = useMemo(() => suggestResult(conflict), [conflict]);
  const draft = useResults((results) => results[keyOfConflict(conflict)]);
  const result = omitted ? null : (draft ?? suggestion.text);
  useConflictActions(conflict, result);
  const hint =
    suggestion.isMerged && draft === undefined
      ? 'The edits touch different words, so this holds them all.'
      : undefined;

  return (
    <article className="detail-page conflict-detail" data-type={type}>
      <header>
        <div>
          <div className="conflict-tags">
            <Tag>{kind ? kindLabels[kind] : omitted ? 'File' : 'Note'}</Tag>
            <Tag>
              <PathText path={`${drive} · ${file}`} />
            </Tag>
          </div>
          <h2>{headingOfConflict(conflict)}</h2>
          <p className="soft">
            <Explanation conflict={conflict} />
          </p>
        </div>
      </header>
      <div className="conflict-sides">
        {sides.map((side, index) => (
          <SideCard key={index} conflict={conflict} side={side} index={index} />
        ))}
      </div>
      {result !== null && <ResultEditor conflict={conflict} text={result} hint={hint} />}
      {type === 'note' && base !== null && result !== null && (
        <details className="conflict-base">
          <summary className="soft">Compare the result with what it used to say</summary>
          <div className="diff">
            <TextDiff before={base} after={result} numbered />
          </div>
        </details>
      )}
      <div className="button-row conflict-buttons">
        <ActionButton action="conflict.resolve" variant="primary" />
        <ActionButton action="conflict.both" />
        {hasNext && <ActionButton action="list.next">Later</ActionButton>}
      </div>
    </article>
  );
}
