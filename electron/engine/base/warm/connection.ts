import { once } from 'node:events';
import net from 'node:net';
import { hungUp, type Connection } from './ask';
import { onEachLine } from './lines';

/** For a process that has other work to do while it waits. */
export function connect(address: string, signal?: AbortSignal): Connection {
  const socket = net.connect({ path: address });
  const lines: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  let isOverdue = false;
  const close = (): void => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', close);
    socket.destroy();
  };
  const closed = new Promise<never>((_, reject) => socket.on('close', () => reject(hungUp())));
  // Every step reports it, but it may come between two.
  closed.catch(() => undefined);
  for (const event of ['error', 'end']) socket.on(event, close);
  signal?.addEventListener('abort', close);
  onEachLine(socket, (line) => lines.push(line));

  return {
    allow(timeMs) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        isOverdue = true;
        close();
      }, timeMs);
    },
    isOverdue: () => isOverdue,
    send: (line) =>
      new Promise((resolve, reject) => {
        socket.write(`${line}\n`, (error) => (error || socket.destroyed ? reject(hungUp()) : resolve()));
      }),
    async receive() {
      while (lines.length === 0) await Promise.race([once(socket, 'data'), closed]);
      return lines.shift() ?? '';
    },
    close,
  };
}
