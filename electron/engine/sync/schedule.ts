import type { BackgroundWork } from '../background';
import type { Context } from '../context';

export function startSyncSchedule(context: Context): BackgroundWork {
  void context;
  return { changed: () => undefined, stop: () => Promise.resolve() };
}
