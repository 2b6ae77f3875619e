import type { ForgottenEntry } from '@shared/api/commands/history';
import type { ReactNode } from 'react';
import { href } from '../../app/router';
import { ChangeDiff } from '../../ui/diff/change-diff';
import { OperationByline } from '../history/operation-byline';

export function ForgottenDetail({ item, buttons }: { item: ForgottenEntry; buttons: ReactNode }): ReactNode {
  const { entry, operation } = item;
  return (
    <article className="detail-page">
      <header>
        <div>
          <h2>A forgotten {entry.kind}</h2>
          <p className="soft">
            <OperationByline operation={operation} /> ·{' '}
            <a href={href('history', { operation: operation.id, drive: operation.drive })}>Show in History</a>
          </p>
        </div>
      </header>
      <ChangeDiff change={{ op: 'forget', before: entry, after: null }} />
      <p className="soft">No agent gets it any more. Its text stays in the drive’s history.</p>
      <div className="button-row">{buttons}</div>
    </article>
  );
}
