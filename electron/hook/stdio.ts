import fs from 'node:fs';
import { codeOf } from '@shared/api/errors';
import { limits } from '@shared/model/limits';

// The descriptors are used directly: setting up `process.stdin` and `process.stdout` loads Node's streams,
// which costs a hook several milliseconds.

const chunkBytes = 64 * 1024;
const patienceMs = 3000;

/** Repeats a step while its descriptor, which the agent may have made non-blocking, is not ready. */
function whenReady(step: () => number): number {
  for (let waitedMs = 0; ; waitedMs += 2) {
    try {
      return step();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN' || waitedMs > patienceMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** PowerShell pipes text with a byte order mark, and sometimes as UTF-16. */
function decodeInput(bytes: Buffer): string {
  const isUtf16 = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  return bytes.toString(isUtf16 ? 'utf16le' : 'utf8').trim();
}

function isWholeObject(chunk: Buffer): boolean {
  try {
    return typeof JSON.parse(chunk.toString()) === 'object';
  } catch {
    return false;
  }
}

/** All of stdin. An input that arrives whole is taken at once, even if the agent leaves the pipe open. */
export function readInput(): string {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limits.requestBytes;) {
    const buffer = Buffer.allocUnsafe(chunkBytes);
    const chunk = buffer.subarray(
      0,
      whenReady(() => fs.readSync(0, buffer)),
    );
    chunks.push(chunk);
    total += chunk.length;
    if (chunk.length === 0 || (chunks.length === 1 && isWholeObject(chunk))) {
      return decodeInput(Buffer.concat(chunks));
    }
  }
  throw new Error('Its input was over the limit of 32 MiB.');
}

export function writeOutput(text: string, descriptor: number = 1): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => fs.writeSync(descriptor, bytes, written)) || bytes.length;
  }
}
