import { useState } from 'react';

const firstPage = 100;

/**
 * How many rows of a list to read. Reading from the top each time, instead of page by page, keeps the list
 * whole when rows arrive above. It starts again when `filter` changes.
 */
export function useGrowingLimit(filter: string): [limit: number, readMore: () => void] {
  const [grown, setGrown] = useState({ filter, limit: firstPage });
  const limit = grown.filter === filter ? grown.limit : firstPage;
  return [limit, () => setGrown({ filter, limit: limit * 2 })];
}
