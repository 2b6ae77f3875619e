import type { EngineEvent, Reply } from '@shared/api/transport';

export type ToEngine = { type: 'call'; id: number; name: string; input: unknown } | { type: 'close' };

export type FromEngine =
  { type: 'ready' } | { type: 'reply'; id: number; reply: Reply } | { type: 'event'; event: EngineEvent };
