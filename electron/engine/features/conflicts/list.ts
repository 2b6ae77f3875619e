import type { Conflict } from '@shared/model/conflict';
import type { Context } from '@engine/base/context/context';
import { tryOnDisk } from '@engine/base/system/disk';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { openCatalog, openCatalogs } from '@engine/memory/catalog/open-catalog';
import { repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { teamNoteDisputes } from '../team-notes/conflicts';
import { belongsInFolder } from './carried';
import { copyDisputes } from './copy-dispute';
import type { Dispute } from './dispute';
import { isConflictObsolete } from './disputed';
import { entryDispute } from './entry-dispute';
import { markerDisputes } from './marker-dispute';
import { noteDispute } from './note-dispute';
import { readConflictRecords, type ConflictRecord } from './record';

/** Records are untrusted, so one that names a file which the drive may not write is skipped. */
function openRecords(context: Context, catalog: Catalog): [string, ConflictRecord][] {
  if (!catalog.available) return [];
  const repo = repositoryOf(context, catalog.drive);
  return [...readConflictRecords(repo)].filter(
    ([, record]) =>
      belongsInFolder(context, catalog.drive, record.file) && !isConflictObsolete(record, catalog),
  );
}

export async function findDisputes(context: Context, catalog: Catalog): Promise<Dispute[]> {
  const disputes: Dispute[] = [];
  for (const [id, record] of openRecords(context, catalog)) {
    if (record.about !== 'note') disputes.push(await entryDispute(context, catalog, id, record));
    // One file that cannot be read must not hide the other conflicts.
    else tryOnDisk(() => disputes.push(noteDispute(context, catalog.drive, id, record)));
  }
  return [...disputes, ...markerDisputes(context, catalog), ...copyDisputes(context, catalog)];
}

export async function countConflicts(context: Context, drive: DriveRecord): Promise<number> {
  const catalog = await openCatalog(context, drive);
  return (
    openRecords(context, catalog).length +
    markerDisputes(context, catalog).length +
    catalog.scan.copies.length
  );
}

function latestChange({ sides }: Conflict): string {
  return sides.reduce((latest, { at }) => (at > latest ? at : latest), '');
}

/** Those of every drive, or of the one with that name. Newest first. */
export async function listConflicts(context: Context, driveName?: string): Promise<Conflict[]> {
  const conflicts: Conflict[] = [];
  for (const catalog of await openCatalogs(context, driveName)) {
    const disputes = await findDisputes(context, catalog);
    conflicts.push(...disputes.map(({ conflict }) => conflict));
  }
  conflicts.push(...(await teamNoteDisputes(context, driveName)).map(({ conflict }) => conflict));
  return conflicts.sort((left, right) => latestChange(right).localeCompare(latestChange(left)));
}
