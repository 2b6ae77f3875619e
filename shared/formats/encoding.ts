import { MemdeskError } from '../api/errors';

export interface Encoding {
  charset: 'utf-8' | 'utf-16le' | 'utf-16be';
  bom: boolean;
}

export const plainUtf8: Encoding = { charset: 'utf-8', bom: false };

const byteOrderMark = '\uFEFF';

function detectCharset(bytes: Uint8Array): Encoding['charset'] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows itself by the zero half of its first character, such as `#` or `-`.
  if (bytes.length % 2 === 0 && bytes[0] !== 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes.length % 2 === 0 && bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return 'utf-8';
}

/** Null when the bytes are not text. They are never repaired, since writing a repair back would lose them. */
export function tryDecode(bytes: Uint8Array): { text: string; encoding: Encoding } | null {
  const charset = detectCharset(bytes);
  let text: string;
  try {
    text = new TextDecoder(charset, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
  if (text.includes('\0')) return null;
  const bom = text.startsWith(byteOrderMark);
  return { text: bom ? text.slice(1) : text, encoding: { charset, bom } };
}

/** Empty for a missing file, and for bytes that are not text. */
export function textOrEmpty(bytes: Uint8Array | null): string {
  return (bytes && tryDecode(bytes)?.text) ?? '';
}

export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const decoded = tryDecode(bytes);
  if (decoded) return decoded;
  throw new MemdeskError(
    'invalid',
    'It is not valid UTF-8 or UTF-16 text.',
    'Save it as UTF-8 in an editor.',
  );
}

export function encode(text: string, encoding: Encoding = plainUtf8): Uint8Array {
  const marked = encoding.bom ? byteOrderMark + text : text;
  if (encoding.charset === 'utf-8') return new TextEncoder().encode(marked);
  const bytes = new Uint8Array(marked.length * 2);
  const view = new DataView(bytes.buffer);
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding.charset === 'utf-16le');
  }
  return bytes;
}

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}
