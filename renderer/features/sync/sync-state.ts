import {
  ArrowDown,
  ArrowUp,
  CircleAlert,
  CircleQuestionMark,
  Cloud,
  CloudCheck,
  CloudOff,
  GitMerge,
  KeyRound,
  Laptop,
  ShieldAlert,
  type LucideIcon,
} from 'lucide-react';
import type { LinkStatus } from '@shared/api/commands/link';
import { syncStates, type SyncState, type SyncStatus } from '@shared/api/commands/sync';
import { counted } from '@shared/model/wording';

export interface StateAppearance {
  label: string;
  icon: LucideIcon;
  /** Whether the state lasts until the user does something. */
  needsUser: boolean;
}

const appearances: Record<
  SyncState,
  [icon: LucideIcon, label: (total: (count: CountField) => number) => string]
> = {
  secret: [ShieldAlert, () => 'Secret found'],
  unconfirmed: [ShieldAlert, () => 'Needs your yes'],
  'sign-in': [KeyRound, () => 'Sign-in needed'],
  failed: [CircleAlert, () => 'Sync failed'],
  conflicts: [GitMerge, (total) => counted(total('conflicts'), 'conflict')],
  offline: [CloudOff, () => 'Offline'],
  behind: [ArrowDown, (total) => `${counted(total('behind'), 'change')} behind`],
  ahead: [ArrowUp, (total) => `${counted(total('ahead'), 'change')} ahead`],
  'not-synced': [Cloud, () => 'Not synced yet'],
  synced: [CloudCheck, () => 'Synced'],
  local: [Laptop, () => 'Local only'],
};

type CountField = 'ahead' | 'behind' | 'conflicts';

export function byUrgency(left: SyncStatus, right: SyncStatus): number {
  return syncStates.indexOf(left.state) - syncStates.indexOf(right.state);
}

/** For a link that carries no drive yet, so that no drive has its state. */
export function appearanceOfEmptyLink({ error, needsToken }: LinkStatus): StateAppearance {
  const failure = needsToken ? 'sign-in' : 'failed';
  const [icon, label] = appearances[error ? failure : 'synced'];
  return { icon, label: label(() => 0), needsUser: error !== null };
}

/** Of several drives, the most pressing state. */
export function appearanceOf(drives: SyncStatus[], waitingOwners: string[] = []): StateAppearance {
  const state = [...drives].sort(byUrgency)[0]?.state ?? 'local';
  if (waitingOwners.length > 0 && syncStates.indexOf(state) > syncStates.indexOf('conflicts')) {
    const label = counted(waitingOwners.length, 'new owner');
    return { icon: CircleQuestionMark, label, needsUser: true };
  }
  const [icon, label] = appearances[state];
  const total = (count: CountField): number =>
    drives.reduce((sum, drive) => sum + (drive.remote === null ? 0 : drive[count]), 0);
  // Being offline hides no conflict, and a conflict does not hide being offline.
  const hasConflicts = total('conflicts') > 0;
  return {
    icon,
    label:
      state === 'offline' && hasConflicts
        ? `Offline, ${counted(total('conflicts'), 'conflict')}`
        : label(total),
    needsUser: hasConflicts || syncStates.indexOf(state) < syncStates.indexOf('offline'),
  };
}
