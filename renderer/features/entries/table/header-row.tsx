import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { runAction } from '../../../core/actions';
import { Checkbox } from '../../../ui/toggles';
import { useView, useViewStore } from '../view/context';
import { clearSelection } from '../view/selection';
import { selectableCount } from '../view/state';
import type { EntryTable } from './use-entry-table';

const directions = { asc: 'ascending', desc: 'descending' } as const;

export function HeaderRow({ table }: { table: EntryTable }): ReactNode {
  const store = useViewStore();
  const selected = useView((state) => state.selected.size);
  const total = useView(({ shown }) => selectableCount(shown));
  const all = selected > 0 && selected >= total;
  return (
    <div className="entry-row entry-header" role="row" aria-rowindex={1}>
      <div className="entry-checkbox" role="columnheader">
        <span className="visually-hidden">Selected</span>
        <Checkbox
          aria-label="Select all"
          tabIndex={-1}
          checked={all || (selected > 0 && 'indeterminate')}
          onChange={() => (all ? clearSelection(store) : runAction('table.select-all'))}
        />
      </div>
      {table.getFlatHeaders().map((header) => {
        const sorted = header.column.getIsSorted();
        return (
          <div
            key={header.id}
            role="columnheader"
            data-column={header.id}
            aria-sort={sorted ? directions[sorted] : undefined}
          >
            <button type="button" onClick={header.column.getToggleSortingHandler()}>
              <table.FlexRender header={header} />
              {sorted && (sorted === 'asc' ? <ArrowUp /> : <ArrowDown />)}
            </button>
          </div>
        );
      })}
    </div>
  );
}
