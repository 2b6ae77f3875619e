import { useEffect, useRef, type ReactNode } from 'react';
import { useHasSettled } from '../../../core/use-has-settled';
import { ActionMenuItems } from '../../../ui/action-controls';
import { ContextMenu } from '../../../ui/menu';
import { entryGroup } from '../actions/targets';
import { DraftForm } from '../form/draft-form';
import { useView } from '../view/context';
import { focusGrid, gridId } from '../view/focus';
import { isBehind } from '../view/state';
import { EntryRow, rowElementId } from './entry-row';
import { HeaderRow } from './header-row';
import { useEntryTable } from './use-entry-table';
import { useRowsInView } from './use-rows-in-view';
import './entry-grid.css';

/** Opens the context menu at a row. The keyboard's menu key needs this, since it fires on the grid as a whole. */
function openMenuAt(index: number): void {
  const row = document.getElementById(rowElementId(index));
  if (!row) return;
  const { left, bottom } = row.getBoundingClientRect();
  row.dispatchEvent(
    new MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX: left + 36, clientY: bottom }),
  );
}

export function EntryGrid({ label }: { label: string }): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const table = useEntryTable();
  const total = useView(({ shown }) => shown?.total ?? 0);
  const isBusy = useView(isBehind);
  // Rows that answer an earlier search fade, unless the answer is quick.
  const isOutdated = useHasSettled(String(isBusy), 400) && isBusy;
  const cursor = useView((state) => state.cursor.index);
  const draft = useView((state) => state.draft);
  const { items, height, formTop, measureForm } = useRowsInView(grid);
  const { rowsById } = table.getRowModel();
  const drawn = items.filter(({ index }) => index !== draft?.index);
  const cursorIsDrawn = rowsById[cursor] && drawn.some(({ index }) => index === cursor);

  useEffect(() => {
    if (!grid.current?.contains(document.activeElement)) focusGrid();
  }, []);

  const rows = (
    <div role="rowgroup">
      {drawn.map(({ index, start }) => {
        const row = rowsById[index];
        if (row) return <EntryRow key={index} row={row} index={index} top={start} />;
        return (
          <div
            key={index}
            className="entry-row entry-placeholder"
            aria-hidden
            style={{ insetBlockStart: start }}
          />
        );
      })}
    </div>
  );

  return (
    <div
      ref={grid}
      id={gridId}
      className="entry-grid"
      role="grid"
      tabIndex={0}
      data-empty={total === 0}
      data-outdated={isOutdated}
      aria-label={label}
      aria-busy={isBusy}
      aria-multiselectable
      aria-rowcount={total + 1}
      aria-activedescendant={cursorIsDrawn ? rowElementId(cursor) : undefined}
      onContextMenu={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        openMenuAt(cursor);
      }}
    >
      <HeaderRow table={table} />
      <div className="entry-rows" style={{ blockSize: height }}>
        <ContextMenu trigger={rows}>
          <ActionMenuItems group={entryGroup} />
        </ContextMenu>
        {/* Outside the virtual rows, so that scrolling and moving rows never take its focus or its caret. */}
        {draft && (
          <div
            key={draft.original?.id}
            ref={measureForm}
            className="entry-form-row"
            role="row"
            style={{ insetBlockStart: formTop }}
          >
            <div role="gridcell">
              <DraftForm draft={draft} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
