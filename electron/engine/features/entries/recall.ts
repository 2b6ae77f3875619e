import { topicOf } from '@shared/formats/paths';
import type { Entry } from '@shared/model/entry';
import type { Context } from '@engine/base/context/context';
import { isRecallOn } from '@engine/base/home/preferences';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { openCatalog } from '@engine/memory/catalog/open-catalog';
import { openWatchedCatalog } from '@engine/memory/catalog/watched-catalog';
import {
  drivesApplying,
  drivesReaching,
  entryReaches,
  isKeptBack,
  isWithheld,
  placeOf,
  type AgentLocation,
} from '@engine/memory/drives/reach';
import { findDrive } from '@engine/memory/drives/registry';
import { searchWithMeaning } from '@engine/memory/meaning/search-with-meaning';
import { withWorktreeViews } from '@engine/memory/stores/worktree-views';

export interface RecallRequest {
  query?: string;
  topic?: string;
  limit?: number;
  /** The user's own look into one whole drive, wherever it applies. */
  drive?: string;
  cwd: string;
  /** That of `cwd`, if the caller has it. */
  place?: AgentLocation;
  /** The user's own search, which also looks in the instruction files that are not shared. */
  isByUser?: boolean;
  /** For a process that stays, and can watch a large drive rather than look at every note for each call. */
  staysRunning?: boolean;
}

const usualLimit = 10;

/** A topic also takes in the notes below it: `projects` has `projects/shop`. */
export function hasTopic(entry: Entry, topic: string | undefined): boolean {
  return (
    topic === undefined || `${entry.topic}/`.toLowerCase().startsWith(`${topicOf(topic)}/`.toLowerCase())
  );
}

function* everything(catalogs: Catalog[]): Generator<{ entry: Entry; catalog: Catalog }> {
  for (const catalog of catalogs) {
    for (const entry of catalog.rules()) yield { entry, catalog };
  }
  for (const catalog of catalogs) {
    for (const entry of catalog.entries()) {
      if (entry.kind === 'fact') yield { entry, catalog };
    }
  }
}

/** Best first; with no query, the rules and then the facts. The same text in two drives is given once. */
export async function recall(context: Context, request: RecallRequest): Promise<Entry[]> {
  if (!isRecallOn(context)) return [];
  const place = request.place ?? placeOf(context, request.cwd);
  const drives =
    request.drive === undefined
      ? withWorktreeViews(
          context,
          (request.isByUser ? drivesApplying : drivesReaching)(context, place),
          place,
        )
      : [findDrive(context, request.drive)];
  const open = request.staysRunning ? openWatchedCatalog : openCatalog;
  const catalogs = await Promise.all(drives.map((drive) => open(context, drive, {})));
  const query = request.query?.trim() ?? '';
  const limit = request.limit ?? (query === '' ? Infinity : usualLimit);

  const matches = query === '' ? everything(catalogs) : await searchWithMeaning(context, catalogs, query);
  const results = new Map<string, Entry>();
  for (const { entry, catalog } of matches) {
    const applies =
      request.drive === undefined
        ? entryReaches(entry, catalog.drive, place) &&
          (request.isByUser || !isKeptBack(catalog.drive, entry.file))
        : !isWithheld(entry, catalog.drive);
    if (applies && hasTopic(entry, request.topic) && !results.has(entry.text)) results.set(entry.text, entry);
    if (results.size >= limit) break;
  }
  return [...results.values()];
}
