import type { Context } from '../context';
import type { DriveRecord } from '../drives/registry';

export function addSampleDream(context: Context, drive: DriveRecord): Promise<void> {
  void [context, drive];
  return Promise.resolve();
}
