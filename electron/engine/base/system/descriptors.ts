import fs from 'node:fs';
import { codeOf } from '@shared/api/errors';

// For a hook, which has nothing else to do while it waits. Node's streams and sockets take a fifth of its time to load
// and set up, so it uses descriptors directly.

const pollMs = 0.2;

interface PipeHandle {
  fd: number;
  open(descriptor: number): number;
  connect(request: object, address: string): number;
  close(): void;
}

interface PipeBinding {
  Pipe: new (type: number) => PipeHandle;
  PipeConnectWrap: new () => object;
}

/** What `net.Socket` is built on. Node does not promise it, so a caller must have another way for when this throws. */
export function pipeBinding(): PipeBinding {
  return (process as unknown as { binding(name: string): PipeBinding }).binding('pipe_wrap');
}

/** Repeats a step while its descriptor is not ready. Throws `EAGAIN` once `deadline`, on `Date.now()`, has passed. */
function whenReady(step: () => number, deadline: number): number {
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    try {
      return step();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN' || Date.now() > deadline) throw error;
      Atomics.wait(sleeper, 0, 0, pollMs);
    }
  }
}

export const chunkBytes = 64 * 1024;

/** Empty at the end of the input. */
export function readChunk(descriptor: number, deadline: number): Buffer {
  const buffer = Buffer.allocUnsafe(chunkBytes);
  const length = whenReady(() => fs.readSync(descriptor, buffer), deadline);
  return buffer.subarray(0, length);
}

export function writeAll(descriptor: number, text: string, deadline: number): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => fs.writeSync(descriptor, bytes, written), deadline) || bytes.length;
  }
}
