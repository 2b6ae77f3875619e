import type { Handlers } from '@shared/api/command';
import type { transferCommands } from '@shared/api/commands/transfer';
import type { Context } from '../context';

export const transferHandlers: Handlers<typeof transferCommands, Context> = {};
