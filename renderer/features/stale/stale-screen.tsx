import { Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StaleEntry } from '@shared/api/commands/stale';
import { staleGroupOf } from '@shared/dream/report-wording';
import { rowText } from '@shared/model/entry-context';
import { counted, projectLabel } from '@shared/model/wording';
import { runAction } from '../../core/actions';
import { call } from '../../core/engine';
import { href, navigate } from '../../core/router';
import { ActionButton, ActionMenuItems } from '../../ui/action-controls';
import { Button } from '../../ui/button';
import { DriveFilter } from '../../ui/drive-filter';
import { EmptyState } from '../../ui/empty-state';
import { ListItem, MasterDetail } from '../../ui/master-detail';
import { MemoryText, VisibleText } from '../../ui/memory-text';
import { Pending } from '../../ui/pending';
import { ScreenHeader } from '../../ui/screen-header';
import { SelectAll, SelectionBar } from '../../ui/selection-bar';
import { Tag } from '../../ui/tag';
import { Checkbox } from '../../ui/toggles';
import { useCurrentItem } from '../../ui/use-current-item';
import { useGrowingLimit } from '../../ui/use-growing-limit';
import { useListSelection } from '../../ui/use-list-selection';
import { staleGroup, useStaleActions } from './stale-actions';
import { StaleDetail } from './stale-detail';
import { useStaleList } from './use-stale-list';
import './stale.css';

const idOf = (entry: StaleEntry): string => entry.id;

function summaryOf(total: number, mendable: number): string {
  const entries = counted(total, 'entry', 'entries');
  return mendable > 0 ? `${entries}, ${mendable.toLocaleString('en')} can be mended` : entries;
}

function StaleRow({ entry }: { entry: StaleEntry }): ReactNode {
  return (
    <ListItem
      title={<MemoryText text={entry.title ?? rowText(entry)} formatted oneLine />}
      meta={
        <>
          {entry.kind === 'rule' && <Tag tone="accent">Rule</Tag>}{' '}
          <VisibleText text={entry.evidence[0]?.sentence ?? ''} />
        </>
      }
    />
  );
}

function NothingStale({ isComplete }: { isComplete: boolean }): ReactNode {
  const title = isComplete ? 'Nothing is stale' : 'Nothing is stale where Memdesk could look';
  const action = <Button onClick={() => navigate(href('rules'))}>Go to Rules</Button>;
  return (
    <EmptyState icon={Hourglass} title={title} action={action}>
      An entry appears here when it names something that has moved or gone, is contradicted or repeated, is
      past its date, or goes unused.
    </EmptyState>
  );
}

export function StaleScreen(): ReactNode {
  const [filter, setFilter] = useState<{ drive?: string; unconfirmed: boolean }>({ unconfirmed: false });
  const filterKey = JSON.stringify(filter);
  const [limit, readMore] = useGrowingLimit(filterKey);
  const { data, error, loading, refetch, hide } = useStaleList({ ...filter, limit });
  const {
    entries = [],
    mendable = [],
    total = 0,
    unconfirmed = 0,
    unknownProjects = [],
    unchecked = [],
  } = data ?? {};
  const elsewhere = unknownProjects.filter((project) => !unchecked.some(({ name }) => name === project));
  const [current, setCurrent] = useCurrentItem(entries, idOf, 'stale');

  const selection = useListSelection({
    filter: filterKey,
    ids: entries.map(idOf),
    total,
    readAll: async () => (await call('stale.ids', filter)).ids,
  });
  const { ids: selected, selectAll, clear } = selection;
  const single = selected.length === 0 && !loading ? current : undefined;
  const targets = single ? [single.id] : selected;
  const hasMend = new Set(mendable);
  const { buttons, dialog } = useStaleActions({
    ids: targets,
    mendable: targets.filter((id) => hasMend.has(id)),
    single,
    onDone(ids) {
      hide(ids);
      clear();
    },
  });

  const body = (): ReactNode => {
    if (!data)
      return (
        <Pending error={error} onRetry={refetch} label="Comparing memory with each project’s history…" />
      );
    if (!current) return <NothingStale isComplete={unchecked.length === 0} />;
    return (
      <MasterDetail
        label="Stale entries"
        items={entries}
        idOf={idOf}
        current={current}
        onCurrentChange={setCurrent}
        groupOf={staleGroupOf}
        renderItem={(entry) => <StaleRow entry={entry} />}
        selection={selection}
        onEndReached={() => entries.length < total && !loading && readMore()}
        onOpen={() => runAction('stale.open')}
        menu={<ActionMenuItems group={staleGroup} />}
      >
        <StaleDetail entry={current} buttons={single && buttons} />
      </MasterDetail>
    );
  };

  return (
    <>
      <ScreenHeader title="Stale" subtitle={total > 0 && summaryOf(total, mendable.length)}>
        <ActionButton action="replace.open">Find and replace</ActionButton>
        <SelectAll count={selected.length} total={total} onSelectAll={selectAll} />
        <DriveFilter drive={filter.drive} onChange={(drive) => setFilter({ ...filter, drive })} />
      </ScreenHeader>
      {unchecked.length > 0 && (
        <ul className="stale-unchecked small" aria-label="Not checked">
          {unchecked.map(({ name, reason }) => (
            <li key={name}>
              <VisibleText text={`Could not check ${projectLabel(name)}. ${reason}`} />
            </li>
          ))}
        </ul>
      )}
      {body()}
      <SelectionBar count={selected.length} onClear={clear}>
        {buttons}
      </SelectionBar>
      {dialog}
      {selected.length === 0 && (unconfirmed > 0 || elsewhere.length > 0) && (
        <div className="stale-foot soft small">
          {unconfirmed > 0 && (
            <label>
              <Checkbox
                checked={filter.unconfirmed}
                onChange={(on) => setFilter({ ...filter, unconfirmed: on })}
              />
              Also show {counted(unconfirmed, 'rule')} not confirmed for six months
            </label>
          )}
          {elsewhere.length > 0 && (
            <span className="truncate" title={elsewhere.join('\n')}>
              Not on this machine, so not checked:{' '}
              <VisibleText text={elsewhere.map(projectLabel).join(', ')} />
            </span>
          )}
        </div>
      )}
    </>
  );
}
