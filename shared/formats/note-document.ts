import { MemdeskError } from '../api/errors';
import type { StoredEntry } from '../model/entry';
import { limits } from '../model/limits';
import { isEntryBlock, isListItem, type Block, type EntryBlock } from './block';
import { decode, encode, plainUtf8, type Encoding } from './encoding';
import type { Format } from './format';
import { endingOf, firstEnding, withoutEnding } from './lines';

export function assertNoteSize(size: number): void {
  if (size <= limits.noteBytes) return;
  throw new MemdeskError(
    'too-large',
    'It is larger than the limit of 16 MiB for a note.',
    'Split it into smaller notes.',
  );
}

export interface RenderedNote {
  bytes: Uint8Array;
  /** What each entry block reads back as. */
  entries: Map<EntryBlock, StoredEntry>;
}

/** A note as blocks. Editing swaps blocks, so every other byte stays as it was. */
export class NoteDocument {
  /** The line ending that new lines get. */
  readonly ending: string;
  private readonly encoding: Encoding;
  /** Every block ends in a line ending; one that the file lacked is taken off again when it is written. */
  private readonly lacksFinalEnding: boolean;
  private list: Block[];
  /** Swaps that wait to be made in one pass, so that forgetting thousands stays linear. Null removes. */
  private readonly swaps = new Map<Block, Block | null>();
  changed = false;

  /** Throws `invalid` or `too-large` for a file that cannot be read as a note. */
  constructor(
    private readonly format: Format,
    readonly file: string,
    bytes: Uint8Array,
  ) {
    assertNoteSize(bytes.length);
    const { text, encoding } = bytes.length > 0 ? decode(bytes) : { text: '', encoding: plainUtf8 };
    this.encoding = encoding;
    this.ending = firstEnding(text);
    this.lacksFinalEnding = text !== '' && endingOf(text) === '';
    this.list = format.parse(file, text, encoding);
    const last = this.list.at(-1);
    if (last && this.lacksFinalEnding) last.source += this.ending;
  }

  get blocks(): readonly Block[] {
    if (this.swaps.size > 0) this.applySwaps();
    return this.list;
  }

  get entries(): StoredEntry[] {
    return this.blocks.filter(isEntryBlock).map(({ entry }) => entry);
  }

  insert(position: number, blocks: Block[]): void {
    if (this.swaps.size > 0) this.applySwaps();
    this.list.splice(position, 0, ...blocks);
    this.changed = true;
  }

  replace(block: Block, replacement: Block | null): void {
    this.swaps.set(block, replacement);
    this.changed = true;
  }

  /** For a merge, which puts a whole note together from blocks. */
  setBlocks(blocks: Block[]): void {
    this.swaps.clear();
    this.list = blocks;
    this.changed = true;
  }

  /** The bytes, checked by reading them back: an edit must not create, swallow or alter a neighbour. */
  render(): RenderedNote {
    const rendered =
      this.tryRender(this.blocks.map(({ source }) => source)) ?? this.tryRender(this.separated());
    if (rendered) return rendered;
    const message = `That change would alter other entries in ${this.file}, so nothing was written.`;
    throw new MemdeskError('invalid', message, 'Edit the note by hand, in Notes.');
  }

  private applySwaps(): void {
    const kept: Block[] = [];
    this.list.forEach((original, index) => {
      let block: Block | null = original;
      while (block && this.swaps.has(block)) block = this.swaps.get(block) ?? null;
      if (block) {
        kept.push(block);
      } else if (kept.at(-1)?.role === 'blank' && endsList(this.list[index + 1])) {
        kept.pop();
      }
    });
    this.list = kept;
    this.swaps.clear();
  }

  /** Markdown joins a line to the one above in several ways. A blank line and no indent part them. */
  private separated(): string[] {
    return this.blocks.map((block, index) => {
      const above = this.list[index - 1];
      const continuesText = isListItem(block) && above?.role === 'prose';
      const continuesItem = block.role === 'prose' && isListItem(above);
      const blank = continuesText || continuesItem ? this.ending : '';
      return blank + (isListItem(block) ? outdented(block.source) : block.source);
    });
  }

  private tryRender(sources: string[]): RenderedNote | null {
    const joined = sources.join('');
    const text = this.lacksFinalEnding ? withoutEnding(joined) : joined;
    const expected = this.blocks.filter(isEntryBlock);
    const found = this.format.parse(this.file, text, this.encoding).filter(isEntryBlock);
    if (found.length !== expected.length) return null;
    const entries = new Map<EntryBlock, StoredEntry>();
    for (const [index, block] of expected.entries()) {
      const entry = found[index]?.entry;
      if (entry?.text !== block.entry.text) return null;
      entries.set(block, entry);
    }
    const bytes = encode(text, this.encoding);
    assertNoteSize(bytes.length);
    return { bytes, entries };
  }
}

function endsList(next: Block | undefined): boolean {
  return next === undefined || next.role === 'blank' || next.source.startsWith('#');
}

function outdented(source: string): string {
  const indent = /^ */.exec(source)?.[0].length ?? 0;
  return indent === 0 ? source : source.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '');
}
