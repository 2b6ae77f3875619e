import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FoundStore } from '@shared/api/commands/drives';
import { formats, holdsOnlyInstructions } from '@shared/formats/descriptions';
import type { Drive } from '@shared/model/drive';
import { actorName } from '@shared/model/operation';
import { counted, projectLabel } from '@shared/model/wording';
import { auditCaveat } from '@shared/transfer/wording';
import { useActions } from '../../core/actions';
import { refreshOnlyAfter } from '../../core/engine';
import { fromHome } from '../../core/home-paths';
import { perform, showError } from '../../core/toasts';
import type { Send } from '../../core/undo';
import { useQuery } from '../../core/use-query';
import type { AddDriveFlow } from '../../core/way-to-add';
import { changeDrives } from '../../core/write';
import { ActionButton } from '../../ui/action-controls';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { PathText } from '../../ui/memory-text';
import { Spinner } from '../../ui/spinner';
import { Tag } from '../../ui/tag';
import { AuditSummary } from './audit-summary';
import { addFolder } from './open-folder';

/** So that the other ways to add a drive stay in view. */
const shownAtFirst = 3;

type ProjectGroup = [projectPath: string | null, stores: FoundStore[]];

/** The projects with something left to add first, and of those the ones with the most memory. */
function byProject(stores: FoundStore[]): ProjectGroup[] {
  const groups = new Map<string | null, FoundStore[]>();
  for (const store of stores)
    groups.set(store.projectPath, [...(groups.get(store.projectPath) ?? []), store]);
  const size = ([, members]: ProjectGroup): number =>
    members.reduce((sum, { rules, facts }) => sum + rules + facts, 0);
  const isDone = ([, members]: ProjectGroup): number => Number(members.every(({ drive }) => drive !== null));
  return [...groups].sort((one, other) => isDone(one) - isDone(other) || size(other) - size(one));
}

/** For the stores of no project. The user's own instruction files apply in all of them. */
function groupTitle(stores: FoundStore[]): string {
  return stores.some(holdsOnlyInstructions) ? 'Everywhere, or no known project' : 'No known project';
}

/** Such a folder often stands beside the agent's own, which has the same format. */
function isInRepository({ agent, format, path, projectPath }: FoundStore): boolean {
  return (
    agent === null &&
    formats[format].folderInProject !== null &&
    projectPath !== null &&
    path.startsWith(projectPath)
  );
}

/** One store that cannot be added is reported, and does not stop the others. */
async function addEach(
  stores: FoundStore[],
  flow: AddDriveFlow,
  onProgress: (progress: string) => void,
): Promise<void> {
  const addAll = async (send: Send): Promise<Drive[]> => {
    const drives: Drive[] = [];
    for (const [index, { path, format }] of stores.entries()) {
      onProgress(`Adding ${index + 1} of ${stores.length}…`);
      const result = await send('drives.add', { path, format }).catch(showError);
      if (result) drives.push(result.drive);
    }
    return drives;
  };
  const added = await refreshOnlyAfter(() =>
    changeDrives(addAll, ({ length }) => ({ message: `Added ${counted(length, 'drive')}`, quiet: true })),
  );
  if (added.length > 0) await flow.finish(added);
}

function StoreRow({
  store,
  busy,
  onAdd,
}: {
  store: FoundStore;
  busy: boolean;
  onAdd: () => void;
}): ReactNode {
  return (
    <li className="found-store">
      <div className="spacer truncate" title={fromHome(store.path)}>
        {store.agent ? actorName(store.agent) : formats[store.format].label}
        {isInRepository(store) && <span className="soft"> · in the repository</span>}
        {store.subagent !== undefined && <span className="soft"> · subagent {store.subagent}</span>}
        {store.projectCandidates && (
          <span className="soft"> · {store.projectCandidates.map(projectLabel).join(' or ')}</span>
        )}
        {store.path !== store.projectPath && <PathText className="soft small" path={store.path} />}
      </div>
      <span className="soft">
        {counted(store.rules, 'rule')} · {counted(store.facts, 'fact')}
      </span>
      {store.drive ? (
        <Tag tone="good">Added</Tag>
      ) : (
        <Button aria-label={`Add ${fromHome(store.path)}`} disabled={busy} onClick={onAdd}>
          Add
        </Button>
      )}
    </li>
  );
}

export function FoundStores({ flow }: { flow: AddDriveFlow }): ReactNode {
  const [busy, setBusy] = useState(false);
  // Adding usually ends on another screen, which should not wait for this one's slow reads.
  const { data, error } = useQuery('drives.discover', {}, { isPaused: busy });
  const [progress, setProgress] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const groups = byProject(data?.found ?? []);
  const shown = showsAll ? groups : groups.slice(0, shownAtFirst);
  const waiting = data?.found.filter((store) => store.drive === null) ?? [];

  const whileBusy = async (work: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    await work().finally(() => setBusy(false));
  };
  const addOne = ({ path, format }: FoundStore): void =>
    void whileBusy(() => perform(() => addFolder(flow, { path, format }), 'Adding…'));

  useActions([
    {
      id: 'add.found',
      label: 'Add all that was found',
      group: 'Add a drive',
      icon: Plus,
      enabled: waiting.length > 0 && !busy,
      run: () => whileBusy(() => addEach(waiting, flow, setProgress).finally(() => setProgress(undefined))),
    },
  ]);

  return (
    <section className="found" aria-labelledby="found-title">
      <header>
        <div className="spacer">
          <h2 id="found-title">Found on this machine</h2>
          <p className="soft">
            {data?.found.length === 0
              ? 'No agent keeps memory in its usual place here. Choose one of the ways below.'
              : 'Memdesk has only looked. Nothing is changed until you add it.'}
          </p>
        </div>
        {!data && !error && <Spinner label="Looking…" />}
        {progress && <Spinner label={progress} />}
        {waiting.length > 1 && (
          <ActionButton action="add.found" variant="primary">
            Add all {waiting.length}
          </ActionButton>
        )}
      </header>
      {error && <ErrorNote error={error} />}
      {data && data.found.length > 0 && (
        <div>
          <AuditSummary isPaused={busy} />
          <p className="audit-caveat soft small">{auditCaveat}</p>
        </div>
      )}
      {shown.map(([projectPath, stores]) => (
        <div key={projectPath} className="found-project">
          <h3 className="truncate">
            <bdi>{projectPath ? projectLabel(projectPath) : groupTitle(stores)}</bdi>{' '}
            {projectPath && <PathText className="soft" path={projectPath} />}
          </h3>
          <ul>
            {stores.map((store) => (
              <StoreRow
                key={`${store.format} ${store.path}`}
                store={store}
                busy={busy}
                onAdd={() => addOne(store)}
              />
            ))}
          </ul>
        </div>
      ))}
      {shown.length < groups.length && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          Show {groups.length - shown.length} more
        </Button>
      )}
    </section>
  );
}
