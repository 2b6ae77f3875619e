import type { ReactNode } from 'react';
import type { ReviewItem } from '@shared/model/review';
import { useHasSettled } from '../../core/use-has-settled';
import { useQuery } from '../../core/use-query';
import { NeighbourList } from '../learning/neighbours-section';

/** Words miss many changes of mind, so the user sees what a lesson would stand beside. */
export function ItemNeighbours({ item: { id, drive } }: { item: ReviewItem }): ReactNode {
  const input = useHasSettled() ? { id, drive } : null;
  const neighbours = useQuery('learning.itemNeighbours', input).data?.neighbours ?? [];
  if (neighbours.length === 0) return null;
  return (
    <section aria-label="Similar entries">
      <h3 className="soft small">Similar entries, which stay as they are</h3>
      <NeighbourList neighbours={neighbours} />
    </section>
  );
}
