import type { StoredObject } from './loose-objects';
import { modes, parseTree } from './tree-format';

/** The objects that one names, and whether each may name others in turn. */
export function childrenOf({ type, content }: StoredObject): { oid: string; isLeaf: boolean }[] {
  if (type === 'blob') return [];
  if (type === 'tree') {
    return [...parseTree(content).values()].map(({ oid, mode }) => ({ oid, isLeaf: mode !== modes.folder }));
  }
  const headers = content.toString('latin1').split('\n\n', 1)[0] ?? '';
  return (headers.match(/(?<=^(tree|parent|object) )\w{40}$/gm) ?? []).map((oid) => ({ oid, isLeaf: false }));
}
