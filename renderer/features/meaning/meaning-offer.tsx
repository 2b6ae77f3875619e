import type { ReactNode } from 'react';
import { href } from '../../core/router';
import { useQuery } from '../../core/use-query';

/** For a search that words could not answer. */
export function MeaningOffer(): ReactNode {
  const status = useQuery('meaning.status', {}).data;
  if (!status) return null;
  const { encoder, indexed, total } = status;
  if (encoder !== null && indexed >= total) return null;
  return (
    <a className="small" href={href('settings', { section: 'Search' })}>
      {encoder === null ? 'Find by meaning…' : 'Meaning is not fully indexed'}
    </a>
  );
}
