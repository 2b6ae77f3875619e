import type { Block, IndexBlock } from './block';
import { linkCandidates } from './links';

/** The index lines of a note by the file that they lead to, so that forgetting thousands of files stays linear. */
export class IndexLines {
  private readonly byFile = new Map<string, Set<IndexBlock>>();

  leadingTo(file: string): IndexBlock[] {
    return [...(this.byFile.get(file.toLowerCase()) ?? [])];
  }

  add(block: Block): void {
    if (block.role !== 'index') return;
    for (const file of targetsOf(block))
      this.byFile.set(file, (this.byFile.get(file) ?? new Set()).add(block));
  }

  remove(block: Block): void {
    if (block.role !== 'index') return;
    for (const file of targetsOf(block)) this.byFile.get(file)?.delete(block);
  }
}

/** The names, in lower case, of the files that an index line may mean. */
export function targetsOf(line: IndexBlock): string[] {
  return linkCandidates(line.link, '').map((name) => name.toLowerCase());
}
