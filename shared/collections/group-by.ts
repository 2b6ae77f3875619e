export function addToGroup<Item, Key>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 18 and Chrome 114 lack. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addToGroup(groups, keyOf(item), item);
  return groups;
}

/** Each item is in the group of every key that it has. Groups and their members keep their order. */
export function groupByEach<Item, Key>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Key[],
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) addToGroup(groups, key, item);
  }
  return groups;
}

/** Pairs the nth left with the nth right of the same key. */
export function pairByKey<Item>(
  lefts: Item[],
  rights: Item[],
  keyOf: (item: Item) => string,
): [Item, Item][] {
  if (lefts.length === 0 || rights.length === 0) return [];
  const waiting = groupBy([...rights].reverse(), keyOf);
  return lefts.flatMap((left): [Item, Item][] => {
    const right = waiting.get(keyOf(left))?.pop();
    return right === undefined ? [] : [[left, right]];
  });
}
