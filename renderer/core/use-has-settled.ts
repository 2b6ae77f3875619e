import { useEffect, useState } from 'react';

/**
 * False until the component has been mounted for a moment, and again whenever `subject` changes. So moving quickly
 * through a list, or a run of changes, starts no costly query.
 */
export function useHasSettled(subject = '', settleMs = 150): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    if (settleMs === 0) return;
    const timer = setTimeout(() => setSettled(subject), settleMs);
    return () => clearTimeout(timer);
  }, [subject, settleMs]);
  return settleMs === 0 || settled === subject;
}
