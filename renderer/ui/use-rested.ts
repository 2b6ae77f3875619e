import { useEffect, useState } from 'react';

const restMs = 150;

/** False until the component has stood for a moment, so that a cursor passing through a list asks for nothing costly. */
export function useRested(): boolean {
  const [rested, setRested] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRested(true), restMs);
    return () => clearTimeout(timer);
  }, []);
  return rested;
}
