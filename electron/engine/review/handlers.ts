import type { Handlers } from '@shared/api/command';
import type { reviewCommands, Reviewed } from '@shared/api/commands/review';
import type { Context } from '../context';
import { acceptItems, discardItems, reopenItems, type Decision } from './decide';
import { listPending } from './items';

async function withWhatIsLeft(
  context: Context,
  { drive, limit }: { drive?: string; limit?: number },
  decision: Decision,
): Promise<Reviewed> {
  const left = limit === 0 ? [] : await listPending(context, drive);
  const drives = [...new Set(decision.operations.map((operation) => operation.drive))];
  return { ...decision, drives, items: left.slice(0, limit).map(({ item }) => item) };
}

export const reviewHandlers: Handlers<typeof reviewCommands, Context> = {
  async 'review.list'(context, { drive, offset, limit = Infinity }) {
    const pending = await listPending(context, drive);
    return { items: pending.slice(offset, offset + limit).map(({ item }) => item), total: pending.length };
  },
  'review.ids': async (context, { drive }) => ({
    ids: (await listPending(context, drive)).map(({ item }) => item.id),
  }),
  'review.accept': async (context, input) =>
    withWhatIsLeft(context, input, await acceptItems(context, input)),
  'review.discard': async (context, input) =>
    withWhatIsLeft(context, input, await discardItems(context, input)),
  'review.reopen': (context, { ids }) => ({ count: reopenItems(context, ids) }),
};
