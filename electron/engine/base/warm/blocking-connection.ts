import { pipeBinding, readChunk, writeAll } from '../system/descriptors';
import { hungUp, type Connection } from './ask';

/** Null where that cannot be done. On Windows a pipe has no descriptor that can be polled. */
function openSocket(address: string): { fd: number; close(): void } | null {
  if (process.platform === 'win32') return null;
  try {
    const { Pipe, PipeConnectWrap } = pipeBinding();
    const pipe = new Pipe(0);
    // A local socket connects or fails at once, and the first write tells which.
    pipe.connect(Object.assign(new PipeConnectWrap(), { oncomplete: () => undefined }), address);
    return pipe.fd >= 0 ? pipe : null;
  } catch {
    return null;
  }
}

/** For a hook. It holds up the whole process while it waits. */
export function connectBlocking(address: string): Connection | null {
  const socket = openSocket(address);
  if (!socket) return null;
  let deadline = 0;
  return {
    allow: (timeMs) => void (deadline = Date.now() + timeMs),
    isOverdue: () => Date.now() > deadline,
    send: (line) => writeAll(socket.fd, `${line}\n`, deadline),
    // The holder sends one line and then waits, so a line ends where a chunk does.
    receive() {
      const chunks: Buffer[] = [];
      do {
        chunks.push(readChunk(socket.fd, deadline));
        if (chunks.at(-1)?.length === 0) throw hungUp();
      } while (chunks.at(-1)?.at(-1) !== 0x0a);
      return Buffer.concat(chunks).toString().slice(0, -1);
    },
    close: () => socket.close(),
  };
}
