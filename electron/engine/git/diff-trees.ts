import {
  fromByteName,
  isFolder,
  parseTree,
  sameEntry,
  withoutCommonEnds,
  type TreeEntry,
} from './tree-format';

export interface EntryDifference {
  file: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

/** Every path that differs, links and submodules included, sorted. Equal subtrees are never read. */
export async function diffTrees(
  readTree: (oid: string) => Promise<Buffer>,
  beforeTree: string | null,
  afterTree: string | null,
): Promise<EntryDifference[]> {
  const differences: EntryDifference[] = [];
  const read = async (oid: string | null): Promise<Buffer> =>
    oid === null ? Buffer.alloc(0) : readTree(oid);
  const asTree = (entry: TreeEntry | null): string | null => (entry && isFolder(entry) ? entry.oid : null);
  const asLeaf = (entry: TreeEntry | null): TreeEntry | null => (isFolder(entry) ? null : entry);

  async function compare(prefix: string, leftOid: string | null, rightOid: string | null): Promise<void> {
    if (leftOid === rightOid) return;
    const [leftBytes, rightBytes] = withoutCommonEnds(await read(leftOid), await read(rightOid));
    const [left, right] = [parseTree(leftBytes), parseTree(rightBytes)];
    for (const name of new Set([...left.keys(), ...right.keys()])) {
      const [before, after] = [left.get(name) ?? null, right.get(name) ?? null];
      if (sameEntry(before, after)) continue;
      const file = prefix + fromByteName(name);
      if (asLeaf(before) ?? asLeaf(after))
        differences.push({ file, before: asLeaf(before), after: asLeaf(after) });
      await compare(`${file}/`, asTree(before), asTree(after));
    }
  }

  await compare('', beforeTree, afterTree);
  return differences.sort((a, b) => (a.file < b.file ? -1 : 1));
}
