import type { Handlers } from '@shared/api/command';
import type { dreamCommands } from '@shared/api/commands/dreams';
import type { Context } from '../context';

export const dreamHandlers: Handlers<typeof dreamCommands, Context> = {};
