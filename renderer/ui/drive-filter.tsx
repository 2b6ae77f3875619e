import type { ReactNode } from 'react';
import { byName, useOverview } from '../core/overview';
import { Select } from './fields';

interface DriveFilterProps {
  /** Undefined for all drives. */
  drive: string | undefined;
  onChange: (drive: string | undefined) => void;
}

/** Narrows a screen to one drive. With a single drive there is nothing to choose, and it draws nothing. */
export function DriveFilter({ drive, onChange }: DriveFilterProps): ReactNode {
  const { drives } = useOverview();
  if (drives.length < 2 && !drive) return null;
  return (
    <Select
      aria-label="Drive"
      value={drive ?? ''}
      options={[
        { value: '', label: 'All drives' },
        ...byName(drives).map(({ name }) => ({ value: name, label: name })),
      ]}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
