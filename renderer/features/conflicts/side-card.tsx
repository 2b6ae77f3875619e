import type { ReactNode } from 'react';
import type { Conflict, ConflictSide } from '@shared/model/conflict';
import { placeOfSide } from '@shared/model/describe-conflict';
import { actorName } from '@shared/model/operation';
import { counted } from '@shared/model/wording';
import { useOverview } from '../../core/overview';
import { ActionButton } from '../../ui/action-controls';
import { TextDiff, WordDiff } from '../../ui/diff/text-diff';
import { MemoryText, VisibleText } from '../../ui/memory-text';
import { RelativeDate } from '../../ui/relative-date';
import { EraseVersion } from '../sync/erase-actions';

interface SideProps {
  conflict: Conflict;
  side: ConflictSide;
}

function SideContent({ conflict, side }: SideProps): ReactNode {
  const { type, base, sides, omitted } = conflict;
  if (side.text === null) {
    const gone = type === 'note' ? 'The file was deleted.' : 'It was forgotten.';
    const what = omitted === 'binary' ? 'A file that is not text' : 'A file too large to show';
    return (
      <p className="side-text soft">
        {side.bytes === null ? gone : `${what}, of ${counted(side.bytes, 'byte')}.`}
      </p>
    );
  }
  if (type === 'note') {
    // Compare with another side, not with the base, so that only the disputed lines stand out.
    const other = sides.find((candidate) => candidate !== side && candidate.text !== null)?.text;
    return (
      <div className="side-lines" data-own-lines={other !== undefined} tabIndex={0}>
        <TextDiff before={other ?? base ?? ''} after={side.text} numbered />
      </div>
    );
  }
  return (
    <p className="side-text">
      {base === null ? (
        <MemoryText text={side.text} />
      ) : (
        <WordDiff before={base} after={side.text} side="after" />
      )}
    </p>
  );
}

function takeLabel({ type }: Conflict, { text, bytes }: ConflictSide): string {
  if (text !== null || bytes !== null) return 'Use this';
  return type === 'note' ? 'Delete it' : 'Forget it';
}

export function SideCard({ conflict, side, index }: SideProps & { index: number }): ReactNode {
  const place = placeOfSide(side, useOverview().machine);
  const isOnlyCurrent = side.current && conflict.sides.filter(({ current }) => current).length === 1;
  return (
    <div className="side-card" role="group" aria-label={`Version ${index + 1}: ${place}`}>
      <div className="side-byline soft small">
        <b className="truncate" title={place}>
          <bdi>
            <VisibleText text={place} />
          </bdi>
        </b>
        <span className="truncate">
          {side.machine !== null && (
            <>
              <bdi>
                <VisibleText text={actorName(side.author)} />
              </bdi>
              {' · '}
            </>
          )}
          <RelativeDate value={side.at} />
        </span>
      </div>
      <SideContent conflict={conflict} side={side} />
      {isOnlyCurrent && side.text !== null && (
        <p className="side-current soft small">Agents see this one for now</p>
      )}
      <div className="side-footer">
        <ActionButton action={`conflict.take-${index}`}>{takeLabel(conflict, side)}</ActionButton>
        <span className="spacer" />
        {side.entryId !== undefined && <EraseVersion id={side.entryId} />}
      </div>
    </div>
  );
}
