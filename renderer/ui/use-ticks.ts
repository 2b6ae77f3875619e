import { useState } from 'react';

interface TickedList {
  /** Names the list's filter. Ticks belong to the one they were made under, so nothing hidden is acted on. */
  filter: string;
  /** The ids that have been read so far. */
  ids: string[];
  total: number;
}

/** The ticked items of a list. One that has left the list is no longer ticked. */
export function useTicks(list: TickedList): [ticked: string[], tick: (ids: Iterable<string>) => void] {
  const { filter, ids, total } = list;
  const [ticks, setTicks] = useState({ filter, ids: new Set<string>() });
  const tick = (next: Iterable<string>): void => setTicks({ filter, ids: new Set(next) });
  if (ticks.filter !== filter) return [[], tick];
  return [ids.length < total ? [...ticks.ids] : ids.filter((id) => ticks.ids.has(id)), tick];
}
