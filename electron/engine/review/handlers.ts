import type { Handlers } from '@shared/api/command';
import type { reviewCommands } from '@shared/api/commands/review';
import type { Context } from '../context';

export const reviewHandlers = {} as Handlers<typeof reviewCommands, Context>;
