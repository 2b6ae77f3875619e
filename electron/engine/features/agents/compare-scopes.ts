import { findContradictions } from '@shared/merge/contradictions';
import { entryContent, type Entry, type StoredEntry } from '@shared/model/entry';

/** What is read from an entry is kept on it, and every project compares the same wide rules. */
const globalCopies = new WeakMap<Entry, StoredEntry>();

/** Contradictions are only found within one scope, so all the rules are treated as global here. */
function asGlobal({ entry }: { entry: Entry }): StoredEntry {
  const copy = globalCopies.get(entry) ?? {
    ...entry,
    ...entryContent({ kind: 'rule', text: entry.text, paths: entry.paths }),
  };
  globalCopies.set(entry, copy);
  return copy;
}

/**
 * The content keys of rules that a narrower rule contradicts. A rule that is itself overruled cannot overrule
 * another.
 */
export function compareScopes(rules: { entry: Entry; narrowness: number }[]): string[] {
  const overruled = new Set<string>();
  for (const level of [...new Set(rules.map(({ narrowness }) => narrowness))].sort().reverse()) {
    const standing = rules.filter(({ entry }) => !overruled.has(entry.contentKey));
    const narrow = standing.filter(({ narrowness }) => narrowness === level).map(asGlobal);
    const wider = standing.filter(({ narrowness }) => narrowness < level).map(asGlobal);
    for (const [, loser] of findContradictions(narrow, wider)) overruled.add(loser.contentKey);
  }
  return [...overruled];
}
