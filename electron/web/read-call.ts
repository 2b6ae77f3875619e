import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { MemdeskError } from '@shared/api/errors';
import { limits } from '@shared/model/limits';

const callSchema = z.object({ name: z.string(), input: z.unknown().optional() });

function requestTooLarge(): MemdeskError {
  return new MemdeskError(
    'too-large',
    `A request is at most ${limits.requestBytes / 1024 / 1024} MiB.`,
    'Do the work in smaller parts.',
  );
}

/** Past the limit it fails at once, and drops the rest so that the sender can still read the answer. */
export function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers['content-length']) > limits.requestBytes) return reject(requestTooLarge());
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limits.requestBytes) chunks.push(chunk);
      else reject(requestTooLarge());
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString('utf8')));
    request.on('error', reject);
  });
}

/** A call reaches either host as JSON, so both give the engine exactly the same input. */
export function parseCall(text: string): z.output<typeof callSchema> {
  if (Buffer.byteLength(text) > limits.requestBytes) throw requestTooLarge();
  try {
    return callSchema.parse(JSON.parse(text));
  } catch {
    throw new MemdeskError('invalid', 'The request is not a call.', 'Send JSON with "name" and "input".');
  }
}
