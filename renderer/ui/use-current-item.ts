import { useEffect, useState } from 'react';

interface Pointer {
  id: string;
  index: number;
}

const remembered = new Map<string, Pointer>();

/**
 * The item that a list points at. When it leaves the list, the one that takes its place is next.
 * A list with a `name` keeps its place through a visit to another screen.
 */
export function useCurrentItem<Item>(
  items: readonly Item[],
  idOf: (item: Item) => string,
  name?: string,
): [current: Item | undefined, setCurrent: (item: Item) => void] {
  const [pointer, setPointer] = useState(name === undefined ? undefined : remembered.get(name));
  useEffect(() => {
    if (name !== undefined && pointer) remembered.set(name, pointer);
  }, [name, pointer]);
  const found = items.findIndex((item) => idOf(item) === pointer?.id);
  const index = found === -1 ? Math.min(pointer?.index ?? 0, items.length - 1) : found;
  const current = items[index];
  // Hold on to it, so that an item arriving above never slips under the user's next key.
  if (current !== undefined && (found === -1 || index !== pointer?.index))
    setPointer({ id: idOf(current), index });
  return [current, (item) => setPointer({ id: idOf(item), index: items.indexOf(item) })];
}
