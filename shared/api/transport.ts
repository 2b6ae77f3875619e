import type { ErrorBody } from './errors';

export type EngineEvent =
  /** Memory, history, drives or settings changed, here or in another process. Read again. */
  | { type: 'changed' }
  /** Worth a system notification when the window is not in front. `route` is the screen to open. */
  | { type: 'notification'; title: string; body: string; route: string };

export type HostEvent =
  /** The user chose an item of the native menu. */
  | { type: 'action'; id: string }
  | { type: 'navigate'; route: string }
  /** The engine went away or came back. Read everything again when it is back. */
  | { type: 'connection'; connected: boolean };

export type AppEvent = EngineEvent | HostEvent;

export type Reply = { result: unknown } | { error: ErrorBody };

/** All that the renderer knows of its host. `call` never rejects. */
export interface Transport {
  call(name: string, input: unknown): Promise<Reply>;
  subscribe(listener: (event: AppEvent) => void): () => void;
}
