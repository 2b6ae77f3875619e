import { useState, type ReactNode } from 'react';
import type { RuleBudget } from '@shared/api/commands/entries';
import { counted } from '@shared/model/wording';
import { useQuery } from '../../core/use-query';
import { Button } from '../../ui/button';
import { Popover } from '../../ui/menu';
import { useViewStore } from './view/context';
import { returnToGrid } from './view/focus';
import { unfiltered } from './view/state';
import './budget-meter.css';

function Meter({ percent }: { percent: number }): ReactNode {
  return (
    <span className="meter" data-over={percent > 100} aria-hidden>
      <span style={{ inlineSize: `${Math.min(percent, 100)}%` }} />
    </span>
  );
}

function percentOf(bytes: number, { limitBytes }: RuleBudget): number {
  return Math.ceil((bytes / limitBytes) * 100);
}

/** Measuring opens every project, so the rows go first. */
const afterTheRows = { settleMs: 300 };

/** How much of an agent's start-of-session budget the rules fill, in the project where they fill the most. */
export function BudgetMeter(): ReactNode {
  const store = useViewStore();
  const [open, setOpen] = useState(false);
  const budget = useQuery('entries.budget', {}, afterTheRows).data;
  const projects = budget?.projects.filter(({ rules }) => rules > 0) ?? [];
  const [fullest] = [...projects].sort((one, other) => other.bytes - one.bytes);
  if (!budget || !fullest) return null;
  const percent = percentOf(fullest.bytes, budget);
  const where = fullest.project === null ? '' : ` in ${fullest.label}`;

  const showRulesOf = (project: string | null): void => {
    const scopes = [project === null ? 'global' : `project:${project}`];
    store.setState(({ subject, query }) => ({ query: { ...unfiltered(subject), sort: query.sort, scopes } }));
    setOpen(false);
  };
  const trigger = (
    <Button
      variant="quiet"
      className="budget-button"
      aria-label={`${percent.toLocaleString('en')}% of the budget${where}`}
    >
      <Meter percent={percent} />
      <span className="truncate">
        {percent.toLocaleString('en')}%<span className="budget-words"> of the budget{where}</span>
      </span>
    </Button>
  );
  return (
    <Popover
      label="Rule budget"
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      onCloseAutoFocus={returnToGrid}
    >
      <div className="budget">
        <p className="soft small">
          Memdesk starts a session with up to {counted(budget.limitBytes, 'byte')} of the rules that the agent
          does not load by itself.
          {percent > 100 &&
            ' The rest arrive with its next prompts. To fit them all, choose a project, then pause or shorten some rules, or make them facts.'}
        </p>
        {projects.map(({ project, label, rules, bytes }) => (
          <button
            key={project ?? ''}
            type="button"
            title={project ?? undefined}
            onClick={() => showRulesOf(project)}
          >
            <bdi className="truncate">{label}</bdi>
            <span className="soft small">
              {counted(rules, 'rule')} · {percentOf(bytes, budget).toLocaleString('en')}%
            </span>
            <Meter percent={percentOf(bytes, budget)} />
          </button>
        ))}
      </div>
    </Popover>
  );
}
