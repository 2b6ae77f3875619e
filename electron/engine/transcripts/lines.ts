import type { FileHandle } from 'node:fs/promises';

export interface Line {
  /** Null when the line is too long to hold. */
  text: string | null;
  /** The offset after it. */
  end: number;
  /** False for a last line without its line break, which may be half written. */
  isEnded: boolean;
}

const chunkBytes = 256 * 1024;
const lineFeed = 0x0a;

/** Room for a prompt with a few screenshots. Parsing a line takes several times its size. */
export const longestLineBytes = 16 * 1024 * 1024;

/** The lines between two offsets, a chunk's worth at a time. */
export async function* readLines(file: FileHandle, from: number, to: number): AsyncGenerator<Line[]> {
  const buffer = Buffer.allocUnsafe(chunkBytes);
  let pieces: Buffer[] = [];
  let lineStart = from;
  let position = from;
  const takeLine = (rest: Buffer, end: number, isEnded: boolean): Line => {
    const fits = end - lineStart <= longestLineBytes;
    const text = fits ? (pieces.length > 0 ? Buffer.concat([...pieces, rest]) : rest).toString('utf8') : null;
    pieces = [];
    lineStart = end;
    return { text, end, isEnded };
  };

  while (position < to) {
    const { bytesRead } = await file.read(buffer, 0, Math.min(chunkBytes, to - position), position);
    if (bytesRead === 0) break;
    const chunk = buffer.subarray(0, bytesRead);
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(lineFeed); end >= 0; end = chunk.indexOf(lineFeed, start)) {
      lines.push(takeLine(chunk.subarray(start, end), position + end + 1, true));
      start = end + 1;
    }
    position += bytesRead;
    if (position - lineStart > longestLineBytes) pieces = [];
    else if (start < bytesRead) pieces.push(Buffer.from(chunk.subarray(start)));
    yield lines;
  }
  if (position > lineStart) yield [takeLine(Buffer.alloc(0), position, false)];
}
