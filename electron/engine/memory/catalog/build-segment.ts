import type { StoredEntry } from '@shared/model/entry';
import { packEntry } from '@shared/model/packed-entry';
import { SearchSegmentBuilder, type SearchDocument } from '@shared/search/build-segment';
import { ColumnsBuilder } from './columns';
import {
  aligned,
  catalogVersion,
  checksumOf,
  documentKinds,
  preambleWords,
  type CachedNote,
  type SegmentHeader,
} from './segment';

export interface ParsedNote {
  note: Omit<CachedNote, 'first' | 'entries' | 'passages' | 'rules'>;
  entries: StoredEntry[];
  passages: StoredEntry[];
}

/** Each section is given in pieces. */
function joinSections(sections: Uint8Array[][]): Uint8Array {
  const lengths = sections.map((pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0));
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + aligned(length), preambleWords * 4));
  const preamble = new Uint32Array(bytes.buffer, 0, preambleWords);
  preamble.set(lengths, 2);
  let offset = preambleWords * 4;
  for (const pieces of sections) {
    let length = 0;
    for (const piece of pieces) {
      bytes.set(piece, offset + length);
      length += piece.length;
    }
    offset += aligned(length);
  }
  preamble[0] = catalogVersion;
  preamble[1] = checksumOf(bytes);
  return bytes;
}

/** The bytes of a segment, with another header. */
export function withHeader(segment: Uint8Array, header: SegmentHeader): Uint8Array {
  const lengths = new Uint32Array(segment.buffer, segment.byteOffset, preambleWords).subarray(2);
  let offset = preambleWords * 4;
  const sections = Array.from(lengths, (length) => {
    const section = segment.subarray(offset, offset + length);
    offset += aligned(length);
    return [section];
  });
  return joinSections([[Buffer.from(JSON.stringify(header))], ...sections.slice(1)]);
}

function wordBytes(words: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(words).buffer);
}

function searchDocument(entry: StoredEntry, group: number): SearchDocument {
  const context = [
    entry.title ?? '',
    entry.topic,
    ...entry.headings,
    entry.leadIn ?? '',
    ...entry.paths,
    ...entry.tags,
  ].join(' ');
  return { text: entry.text, context, group };
}

/** Packs notes as they come, so that the parsed entries of a whole drive are never in memory together. */
export class SegmentBuilder {
  private readonly header: SegmentHeader;
  private readonly keys: number[] = [];
  private readonly kinds: number[] = [];
  private readonly recordStarts = [0];
  private readonly records: Uint8Array[] = [];
  private readonly search = new SearchSegmentBuilder();
  private readonly columns = new ColumnsBuilder();

  constructor(reader: string) {
    this.header = { reader, notes: [] };
  }

  add({ note, entries, passages }: ParsedNote): void {
    const group = this.header.notes.length * 2;
    this.header.notes.push({
      ...note,
      first: this.kinds.length,
      entries: entries.length,
      passages: passages.length,
      rules: entries.filter(({ kind }) => kind === 'rule').length,
    });
    for (const entry of entries) this.addDocument(entry, documentKinds[entry.kind], group);
    for (const passage of passages) this.addDocument(passage, documentKinds.passage, group + 1);
    this.addRecords([...entries, ...passages].map((entry) => packEntry(entry)));
  }

  /** The bytes of the segment. Its sections are in the order that `CatalogSegment` reads them. */
  finish(): Uint8Array {
    this.addRecords([this.columns.finish()]);
    return joinSections([
      [Buffer.from(JSON.stringify(this.header))],
      [wordBytes(this.keys)],
      [Uint8Array.from(this.kinds)],
      [wordBytes(this.recordStarts)],
      [this.search.finish()],
      this.records,
    ]);
  }

  private addDocument(entry: StoredEntry, kind: number, group: number): void {
    this.keys.push(parseInt(entry.contentKey.slice(0, 8), 16), parseInt(entry.contentKey.slice(8), 16));
    this.kinds.push(kind);
    this.search.add(searchDocument(entry, group));
    this.columns.add(entry);
  }

  private addRecords(values: unknown[]): void {
    const records = values.map((value) => JSON.stringify(value));
    for (const record of records)
      this.recordStarts.push((this.recordStarts.at(-1) ?? 0) + Buffer.byteLength(record));
    this.records.push(Buffer.from(records.join('')));
  }
}
