import { mayAbsorb } from './clusters';
import type { Relation } from './relations';

/** Whether the older of two entries can go for the newer. The newest of any chain therefore always stays. */
export function supersession({ older, newer, type, complete }: Relation): 'contradicted' | 'repeated' | null {
  if (type === 'contradicts') return 'contradicted';
  return complete.includes(newer) && mayAbsorb(newer, older) ? 'repeated' : null;
}
