import type { BackgroundWork } from '../background';
import type { Context } from '../context';

export function startReviewNotices(context: Context): BackgroundWork {
  void context;
  return { changed: () => undefined, stop: () => Promise.resolve() };
}
