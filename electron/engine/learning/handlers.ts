import type { Handlers } from '@shared/api/command';
import type { learningCommands } from '@shared/api/commands/learning';
import type { Context } from '../context';
import { remember } from './remember';
import { repeatsOf } from './repeats';

export const learningHandlers: Handlers<typeof learningCommands, Context> = {
  'learning.remember': remember,
  'learning.saidAgain': async (context, { id }) => ({ repeats: await repeatsOf(context, id) }),
};
