import type { ReactNode } from 'react';
import { Button } from './button';
import './selection-bar.css';

interface SelectionBarProps {
  count: number;
  total: number;
  onSelectAll: () => void;
  onClear: () => void;
  /** What can be done with the selection. */
  children: ReactNode;
}

/** Under a list, while any of its items is ticked. */
export function SelectionBar({ count, total, onSelectAll, onClear, children }: SelectionBarProps): ReactNode {
  if (count === 0) return null;
  return (
    <div className="selection-bar button-row" role="group" aria-label="Selection">
      <b role="status">{count.toLocaleString('en')} selected</b>
      {children}
      {count < total && (
        <Button variant="quiet" shortcut="Mod+A" onClick={onSelectAll}>
          Select all
        </Button>
      )}
      <Button variant="quiet" shortcut="Escape" onClick={onClear}>
        Clear
      </Button>
    </div>
  );
}
