import type { ReactNode } from 'react';
import type { LinkStatus } from '@shared/api/commands/link';
import { counted } from '@shared/model/wording';
import { Disclosure } from '../../ui/disclosure';
import { PathText } from '../../ui/memory-text';
import { RelativeDate } from '../../ui/relative-date';
import './link.css';

/** What went into agents' folders without a question, perhaps while the window was closed. */
export function RecentlyPlaced({ placed }: Pick<LinkStatus, 'placed'>): ReactNode {
  if (placed.length === 0) return null;
  return (
    <Disclosure label={`${counted(placed.length, 'drive')} recently moved into your agents’ folders`}>
      {placed.map(({ drive, folder, at }) => (
        <div key={drive} className="link-row">
          <bdi className="link-name">{drive}</bdi>
          <PathText className="soft small truncate spacer" path={folder} />
          <span className="soft small link-count">
            <RelativeDate value={at} />
          </span>
        </div>
      ))}
    </Disclosure>
  );
}
