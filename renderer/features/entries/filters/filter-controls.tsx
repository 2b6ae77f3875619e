import { ListFilter, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useActions } from '../../../core/actions';
import { useSlots } from '../../../core/slots';
import { ActionButton } from '../../../ui/action-controls';
import { Button } from '../../../ui/button';
import { MemoryText } from '../../../ui/memory-text';
import { Popover } from '../../../ui/menu';
import { tableGroup } from '../actions/use-table-actions';
import { useView, useViewStore } from '../view/context';
import { focusGrid, returnToGrid } from '../view/focus';
import { isFiltered, type Dimension } from './dimensions';
import { FilterChoices } from './filter-choices';
import { OtherKindLink, RowCount } from './search-result';
import { useDimensions } from './use-dimensions';
import './filters.css';

export function FilterButton(): ReactNode {
  const [open, setOpen] = useState(false);
  useActions([
    {
      id: 'table.filter',
      label: 'Filter…',
      group: tableGroup,
      icon: ListFilter,
      keys: ['F'],
      menu: 'view',
      run: () => setOpen(true),
    },
  ]);
  return (
    <Popover
      label="Filter"
      align="end"
      open={open}
      onOpenChange={setOpen}
      onCloseAutoFocus={returnToGrid}
      trigger={
        <Button icon={ListFilter} aria-label="Filter">
          <span className="filter-word">Filter</span>
        </Button>
      }
    >
      <FilterChoices />
    </Popover>
  );
}

function Chip({ dimension }: { dimension: Dimension }): ReactNode {
  const store = useViewStore();
  const { label, icon: Icon, choices, chosen } = dimension;
  const values = chosen.map((value) => choices.find((choice) => choice.value === value)?.label ?? value);
  const remove = (): void => {
    store.setState({ query: dimension.choose([]) });
    focusGrid();
  };
  const trigger = (
    <button type="button">
      <Icon /> <span className="soft">{label}</span> <MemoryText text={values.join(', ')} oneLine />
    </button>
  );
  return (
    <span className="filter-chip">
      <Popover label={label} trigger={trigger} onCloseAutoFocus={returnToGrid}>
        <FilterChoices startAt={dimension.id} />
      </Popover>
      <button type="button" aria-label={`Remove the filter ${label}`} onClick={remove}>
        <X />
      </button>
    </span>
  );
}

function Chips(): ReactNode {
  const active = useDimensions().filter(({ chosen }) => chosen.length > 0);
  return active.map((dimension) => <Chip key={dimension.label} dimension={dimension} />);
}

/** The filters in force and how many rows pass them. It is there only while something is filtered out. */
export function FilterBar(): ReactNode {
  const subject = useView((state) => state.subject);
  const query = useView((state) => state.query);
  const isShortOfMatches = useView(
    ({ shown }) => Boolean(shown?.query.search) && shown?.similar === shown?.total,
  );
  const { searchOffers } = useSlots();
  if (!isFiltered(query, subject)) return null;
  return (
    <div className="filter-bar" role="group" aria-label="Filters in force">
      <RowCount />
      {isFiltered({ ...query, search: '' }, subject) && <Chips />}
      <OtherKindLink />
      {isShortOfMatches && searchOffers.map((Offer, index) => <Offer key={index} />)}
      <ActionButton action="table.clear-filters" variant="quiet" shortcut={undefined}>
        Clear
      </ActionButton>
    </div>
  );
}
