import { counted } from '@shared/model/wording';
import type { ReactNode } from 'react';
import { href } from '../../app/router';
import { useQuery } from '../../app/use-query';
import { PathText, VisibleText } from '../../ui/memory-text';
import type { DrivePartProps } from './drive-parts';
import { SettingRow } from './setting-row';

const shownAtOnce = 8;

export function DriveProblems({ drive }: DrivePartProps): ReactNode {
  const hasProblems = drive.errors + drive.notices > 0;
  const notes = useQuery('notes.list', hasProblems ? { drive: drive.name } : null).data?.notes ?? [];
  const problems = notes
    .flatMap((note) => note.problems)
    .sort((one, other) => Number(other.level === 'error') - Number(one.level === 'error'));
  if (problems.length === 0) return null;

  const list = (
    <ul className="drive-problems">
      {problems.slice(0, shownAtOnce).map(({ file, message }, index) => (
        <li key={index}>
          <a href={href('notes', { drive: drive.name, file })}>
            <PathText path={file} />
          </a>{' '}
          <VisibleText text={message} />
        </li>
      ))}
      {problems.length > shownAtOnce && (
        <li>
          And {counted(problems.length - shownAtOnce, 'more problem')}, each marked at its file in Notes.
        </li>
      )}
    </ul>
  );
  return <SettingRow label="Problems" description={list} />;
}
