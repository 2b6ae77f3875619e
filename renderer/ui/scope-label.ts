import type { EntryContent } from '@shared/model/entry';
import { projectLabel } from '@shared/model/wording';

/** Where an entry applies, in a word or two. */
export function scopeLabel(entry: Pick<EntryContent, 'scope' | 'project' | 'machine'>): string {
  if (entry.scope === 'global') return 'Everywhere';
  if (entry.scope === 'machine') return entry.machine ? `On ${entry.machine}` : 'This machine';
  return entry.project ? projectLabel(entry.project) : 'Its project';
}
