import type { Change } from '@shared/model/change';
import type { Conflict } from '@shared/model/conflict';
import { hashOf } from '@shared/model/keys';

/** The user's answer: one side by its position, all of them, or new words. */
export type Choice = { take: number } | { both: true } | { text: string };

export interface Settlement {
  changes: Change[];
  /** Hashes of what stays, by which two machines tell whether they decided alike. */
  kept: string[];
}

/** A conflict as the drive has it now, and the way to end it. */
export interface Dispute {
  conflict: Conflict;
  settle(choice: Choice): Settlement;
}

export function revisionOf(sides: { key: string | null; current: boolean }[]): string {
  return hashOf(...sides.map(({ key, current }) => `${key} ${current}`));
}
