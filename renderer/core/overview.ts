import { createContext, useContext, useEffect } from 'react';
import type { DriveSummary, Overview } from '@shared/api/commands/drives';

export const OverviewContext = createContext<Overview | null>(null);

/** The drives and their counts. The shell draws no screen until it has them, and keeps them fresh. */
export function useOverview(): Overview {
  const overview = useContext(OverviewContext);
  if (!overview) throw new Error('useOverview() was used outside the shell.');
  return overview;
}

/** For a list to choose from. The overview has them in the order in which they were added. */
export function byName(drives: DriveSummary[]): DriveSummary[] {
  return [...drives].sort((one, other) => one.name.localeCompare(other.name));
}

/** The folder of the drive that last had each name, in this window. */
const pathByName = new Map<string, string>();

/** The drive that a draft names, even if it has been renamed since. */
export function useDrive(name: string): DriveSummary | undefined {
  const { drives } = useOverview();
  const named = drives.find((drive) => drive.name === name);
  const path = named?.path;
  useEffect(() => {
    if (path !== undefined) pathByName.set(name, path);
  }, [name, path]);
  return named ?? drives.find((drive) => drive.path === pathByName.get(name));
}

/** Why a drive cannot be written just now, or null when it can. */
export function whyNotWritable(drive: DriveSummary): string | null {
  if (!drive.available)
    return 'Its folder is missing. Nothing has been forgotten: it returns with the folder.';
  return drive.readOnly;
}
