import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ProjectFinding } from '@shared/model/project-finding';
import { byOpposite } from '../../core/reversals';
import { href, navigate } from '../../core/router';
import { perform } from '../../core/toasts';
import { write } from '../../core/write';
import { Button, IconButton } from '../../ui/button';
import { focusScreen } from '../../ui/focus';
import { VisibleText } from '../../ui/memory-text';
import { FindingDialog } from './finding-dialogs';
import { projectHref } from './project-list';
import './findings.css';

const mendLabels: Record<ProjectFinding['type'], string> = {
  contradiction: 'Settle',
  overgrown: 'Preview the move',
  missed: 'Share them',
  repeated: 'Make one rule',
  secret: 'Look at it',
  problem: 'Open the file',
};

export function setDismissed(ids: string[], dismissed: boolean): void {
  const undo = byOpposite({
    undo: (send) => send('projects.dismiss', { ids, dismissed: !dismissed }),
    redo: (send) => send('projects.dismiss', { ids, dismissed }),
  });
  const message = dismissed ? 'Dismissed the finding' : 'Brought back what was dismissed';
  void perform(() => write('projects.dismiss', { ids, dismissed }, { message, undo }));
  focusScreen();
}

interface FindingListProps {
  findings: ProjectFinding[];
  /** For a list across projects. */
  namesProjects?: boolean;
}

/** Each finding with its mend. The first is the most useful, and has the accent. */
export function FindingList({ findings, namesProjects = false }: FindingListProps): ReactNode {
  const [open, setOpen] = useState<ProjectFinding | null>(null);
  const mend = (finding: ProjectFinding): void => {
    if (!('note' in finding)) setOpen(finding);
    else if (finding.note) navigate(href('notes', { ...finding.note }));
  };
  const row = (finding: ProjectFinding, position: number): ReactNode => (
    <li key={finding.id}>
      <p id={`finding-${finding.id}`} dir="auto">
        {namesProjects && (
          <a className="finding-project" href={projectHref(finding.project)}>
            <VisibleText text={finding.projectLabel} />
          </a>
        )}
        {finding.sentence.map((part, index) => {
          if (typeof part === 'string') return <VisibleText key={index} text={part} />;
          return (
            <b key={index}>
              <VisibleText text={part.name} />
            </b>
          );
        })}
        {'note' in finding && finding.note && (
          <span className="soft small">
            {' '}
            <VisibleText text={finding.note.drive} />
          </span>
        )}
      </p>
      {(finding.type !== 'problem' || finding.note) && (
        <Button
          variant={position === 0 ? 'primary' : 'plain'}
          aria-describedby={`finding-${finding.id}`}
          data-row
          onClick={() => mend(finding)}
        >
          {finding.type === 'missed' && finding.isCut ? 'Give it the rest' : mendLabels[finding.type]}
        </Button>
      )}
      <IconButton
        icon={X}
        label="Dismiss"
        aria-describedby={`finding-${finding.id}`}
        onClick={() => setDismissed([finding.id], true)}
      />
    </li>
  );
  return (
    <>
      {findings.length > 0 && <ul className="findings">{findings.map(row)}</ul>}
      {open && <FindingDialog finding={open} onClose={() => setOpen(null)} />}
    </>
  );
}
