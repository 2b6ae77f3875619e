import type { DreamReport } from '@shared/api/commands/dreams';
import type { Context } from '../context';
import type { DriveRecord } from '../drives/registry';
import type { Model } from '../model/model';

/** One dream under way. Its parts add to the report as they go, so a cancelled one says what it did. */
export interface Dream {
  context: Context;
  report: DreamReport;
  signal: AbortSignal;
  model: Model | null;
}

export function leaveAlone({ report }: Dream, drive: DriveRecord | null, why: string): void {
  report.leftAlone.push({ drive: drive?.name ?? null, why });
}
