import { useState, type ReactNode } from 'react';
import { findingTypes, type Audit, type AuditFinding, type FindingType } from '@shared/api/commands/transfer';
import { projectLabel } from '@shared/model/wording';
import { findingNames } from '@shared/transfer/wording';
import { fromHome } from '../../core/home-paths';
import { useQuery } from '../../core/use-query';
import { ErrorNote } from '../../ui/error-note';
import { MemoryText, PathText } from '../../ui/memory-text';
import { Spinner } from '../../ui/spinner';
import './audit-summary.css';

const explanations: Record<FindingType, string> = {
  'past-cut':
    'Claude Code loads the first 200 lines or 25,000 bytes of MEMORY.md, and drops the rest unseen.',
  duplicate: 'These say the same. A dream proposes merging those of one drive.',
  contradiction: 'An agent that gets both has to guess. A dream suggests the newer one.',
  'dangling-link':
    'These lead to no note. A dream proposes repairing the index, and links that misname a note.',
  secret: 'Agents read these back into their prompts. Once it is added, Erase removes one.',
  unreadable: 'These files are left as they are, and the rest of each folder opens.',
};

function Figure({ count, names: [one, many] }: { count: number; names: [string, string] }): ReactNode {
  return (
    <>
      <b>{count.toLocaleString('en')}</b> <span className="soft small">{count === 1 ? one : many}</span>
    </>
  );
}

/** Every agent's folder is called `memory`, so it takes the names above it to tell them apart. */
function endOfPath(folder: string): string {
  return `…/${folder.split(/[\\/]/).slice(-3).join('/')}`;
}

function FindingRow({ finding, stores }: { finding: AuditFinding; stores: Audit['stores'] }): ReactNode {
  return (
    <li>
      {finding.places.map(({ store, file, text }, index) => {
        const project = stores.find(({ path }) => path === store)?.projectPath;
        const isFolder = file === '.';
        // A project's name says which folder is meant only when it has just one.
        const isNamed = project && stores.filter(({ projectPath }) => projectPath === project).length === 1;
        const folder = isNamed ? projectLabel(project) : endOfPath(store);
        return (
          <div key={index} className="audit-place" title={fromHome(store)}>
            <MemoryText text={text} />
            <PathText className="soft small" path={isFolder ? folder : `${folder} · ${file}`} />
          </div>
        );
      })}
    </li>
  );
}

/** What is in the memory that was found, and what is wrong with it. */
export function AuditSummary({ isPaused }: { isPaused: boolean }): ReactNode {
  const { data, error } = useQuery('audit.run', {}, { isPaused });
  const [open, setOpen] = useState<FindingType | null>(null);
  if (!data && error) return <ErrorNote error={error} />;
  if (!data)
    return (
      <div className="audit">
        <Spinner fill label="Reading…" />
      </div>
    );

  const shown = data.findings.filter(({ type }) => type === open);
  const left = open ? shown.reduce((rest, { count }) => rest - count, data.totals[open]) : 0;
  return (
    <div className="audit" role="group" aria-label="Audit">
      <div className="audit-figures">
        <div>
          <Figure count={data.rules} names={['rule', 'rules']} />
        </div>
        <div>
          <Figure count={data.facts} names={['fact', 'facts']} />
        </div>
        {findingTypes.map((type) => {
          const figure = <Figure count={data.totals[type]} names={findingNames[type]} />;
          if (data.totals[type] === 0) return type !== 'unreadable' && <div key={type}>{figure}</div>;
          return (
            <button
              key={type}
              type="button"
              aria-expanded={open === type}
              onClick={() => setOpen(open === type ? null : type)}
            >
              {figure}
            </button>
          );
        })}
      </div>
      {open && (
        <ul className="audit-findings" tabIndex={0} aria-label={findingNames[open][1]}>
          <li className="soft">{explanations[open]}</li>
          {shown.map((finding, index) => (
            <FindingRow key={index} finding={finding} stores={data.stores} />
          ))}
          {left > 0 && <li className="soft">And {left.toLocaleString('en')} more.</li>}
        </ul>
      )}
    </div>
  );
}
