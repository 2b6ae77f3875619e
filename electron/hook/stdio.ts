import { codeOf } from '@shared/api/errors';
import { limits, limitWords } from '@shared/model/limits';
import { chunkBytes, pipeBinding, readChunk, writeAll } from '@engine/app/hook-client';

const patienceMs = 2000;

/** PowerShell pipes text with a byte order mark, and sometimes as UTF-16. */
function decodeInput(bytes: Buffer): string {
  const isUtf16 = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  return bytes.toString(isUtf16 ? 'utf16le' : 'utf8').trim();
}

function isWholeObject(chunks: Buffer[]): boolean {
  // Only a closing brace makes a parse worth trying. UTF-16 puts a zero byte after each character.
  if (!/\}[\s\0]*$/.test(chunks.at(-1)?.subarray(-16).toString('latin1') ?? '')) return false;
  try {
    return typeof JSON.parse(decodeInput(Buffer.concat(chunks))) === 'object';
  } catch {
    return false;
  }
}

/** A blocking read cannot be interrupted. Windows has only blocking reads, so there the agent's own timeout ends it. */
function makeInputNonBlocking(): void {
  if (process.platform === 'win32') return;
  try {
    // This is all that is needed of `process.stdin`, without the streams.
    const { Pipe } = pipeBinding();
    new Pipe(0).open(0);
  } catch {
    void process.stdin;
  }
}

function nextChunk(): Buffer {
  try {
    return readChunk(0, Date.now() + patienceMs);
  } catch (error) {
    throw codeOf(error) === 'EAGAIN' ? new Error('Its input stayed open and never became whole.') : error;
  }
}

/** Reads stdin. It returns as soon as the input is complete, even if the agent leaves the pipe open. */
export function readInput(): string {
  makeInputNonBlocking();
  const chunks: Buffer[] = [];
  for (let total = 0; ;) {
    const chunk = nextChunk();
    chunks.push(chunk);
    total += chunk.length;
    if (total > limits.requestBytes)
      throw new Error(`Its input was over the limit of ${limitWords.request}.`);
    // A full chunk has more behind it.
    if (chunk.length === 0 || (chunk.length < chunkBytes && isWholeObject(chunks)))
      return decodeInput(Buffer.concat(chunks));
  }
}

export function writeOutput(text: string, descriptor: number = 1): void {
  writeAll(descriptor, text, Date.now() + patienceMs);
}
