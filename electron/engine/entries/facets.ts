import type { FacetValue, Facets } from '@shared/api/commands/entries';
import type { Entry } from '@shared/model/entry';
import { actorName } from '@shared/model/operation';
import { projectLabel } from '@shared/model/wording';

const mostValues = 500;
const noSource = 'none';

export function scopeValue({ scope, project }: Entry): string {
  return scope === 'project' ? `project:${project ?? ''}` : scope;
}

export function scopeLabel(value: string): string {
  if (value === 'global') return 'Everywhere';
  if (value === 'machine') return 'One machine';
  return projectLabel(value.slice('project:'.length)) || 'Unknown project';
}

/** Sources are nearly all different, so they are grouped by where they come from: a site or an agent. */
function sourceGroup(source: string): string {
  if (/^[0-9a-f]{8}-[0-9a-f-]{27}$/i.test(source)) return 'claude';
  return (
    /^https?:\/\/(?:[^/@]*@)?([^/:?#]+)/i.exec(source)?.[1] ?? /^([a-z]+):\S/.exec(source)?.[1] ?? source
  );
}

export function sourceValues({ sources }: Entry): string[] {
  return sources.length === 0 ? [noSource] : [...new Set(sources.map(sourceGroup))];
}

function tally(
  entries: Entry[],
  valuesOf: (entry: Entry) => string[],
  label: (value: string) => string,
): FacetValue[] {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    for (const value of valuesOf(entry)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const commonest = [...counts].sort((left, right) => right[1] - left[1]).slice(0, mostValues);
  return commonest.map(([value, count]) => ({ value, label: label(value), count }));
}

export function facetsOf(entries: Entry[]): Facets {
  return {
    drives: tally(entries, ({ drive }) => [drive], String),
    topics: tally(entries, ({ topic }) => [topic], String),
    scopes: tally(entries, (entry) => [scopeValue(entry)], scopeLabel),
    sources: tally(entries, sourceValues, (value) => (value === noSource ? 'No source' : actorName(value))),
  };
}
