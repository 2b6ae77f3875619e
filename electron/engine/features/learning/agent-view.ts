import { MemdeskError } from '@shared/api/errors';
import type { Entry } from '@shared/model/entry';
import { excerpt } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { findNeighbours, type Neighbour, type Stated } from '@engine/memory/catalog/find-neighbours';
import { openEach } from '@engine/memory/catalog/open-catalog';
import {
  driveReaches,
  drivesReaching,
  entryReaches,
  isNoteGiven,
  type AgentLocation,
} from '@engine/memory/drives/reach';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { resolveOne } from '../entries/resolve-ids';

// Limits what an agent can see and refer to. Memory that does not apply to its folder is treated as not existing.

export interface EntryOfDrive {
  drive: DriveRecord;
  entry: Entry;
}

export function catalogsReaching(context: Context, place: AgentLocation): Promise<Catalog[]> {
  return openEach(context, drivesReaching(context, place));
}

export function driveInReach(context: Context, place: AgentLocation, name: string): DriveRecord {
  const drives = drivesReaching(context, place);
  const drive = drives.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (drive) return drive;
  const names = drives.map((candidate) => candidate.name).join(', ') || 'none';
  const message = `No drive named ${JSON.stringify(excerpt(name))} applies in this folder.`;
  throw new MemdeskError('not-found', message, `Those that do: ${names}.`);
}

export async function entryInReach(
  context: Context,
  place: AgentLocation,
  id: string,
): Promise<EntryOfDrive> {
  const { drive, entry } = await resolveOne(context, id);
  if (isNoteGiven(drive, entry.file) && driveReaches(drive, place) && entryReaches(entry, drive, place))
    return { drive, entry };
  const message = `No entry that applies in this folder has the id ${JSON.stringify(id)}.`;
  throw new MemdeskError('not-found', message, 'Nothing was written. List the entries again.');
}

/** The neighbours of a statement by its words, among the entries that apply at the place. */
export function overlapsInReach(catalogs: Catalog[], place: AgentLocation, stated: Stated): Neighbour[] {
  return findNeighbours(catalogs, stated, { accepts: (entry, drive) => entryReaches(entry, drive, place) });
}
