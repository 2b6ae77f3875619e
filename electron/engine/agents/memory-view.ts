import { messageOf } from '@shared/api/errors';
import type { AgentId } from '@shared/model/agent';
import type { Entry } from '@shared/model/entry';
import type { Catalog } from '../catalog/catalog';
import { openCatalog } from '../catalog/open-catalog';
import { asStored } from '../catalog/present';
import { disputedKeys } from '../conflicts/disputed';
import type { Context } from '../context';
import { driveReaches, entryReaches, type Place } from '../drives/reach';
import { listDrives, unavailableError, type DriveRecord } from '../drives/registry';

/** The memory that reaches one agent in one place. */
export interface MemoryView {
  place: Place;
  /** Null for no agent in particular. */
  agent: AgentId | null;
  /** A subagent loads its project's instructions, but not its agent's memory. */
  isSubagent?: boolean;
  catalogs: Catalog[];
  /** The content keys of entries that an open conflict is about. */
  disputed: Set<string>;
  /** Why some of it is missing. */
  troubles: string[];
}

/** An entry, with the drive that it was read from. For speed its `id` is not checked against exact repeats. */
export interface Found {
  entry: Entry;
  catalog: Catalog;
}

export interface ViewOptions {
  /** Only this drive, if it applies. */
  drive?: DriveRecord;
  /** For the user's own preview. Sample memory never reaches an agent. */
  withSample?: boolean;
  /** Catalogs that the caller has just opened. */
  opened?: Catalog[];
  parseBudget?: number;
  shortLived?: boolean;
}

function isInView(drive: DriveRecord, place: Place, withSample: boolean = false): boolean {
  return driveReaches(withSample ? { ...drive, sample: false } : drive, place);
}

export function reaches({ place }: MemoryView, { entry, catalog }: Found): boolean {
  return entryReaches(entry, catalog.drive, place);
}

export function withTrueId({ entry, catalog }: Found): Entry {
  return catalog.locate(asStored(entry));
}

function troubleWith(catalog: Catalog): string | null {
  if (!catalog.available) return unavailableError(catalog.drive).message;
  if (catalog.isComplete) return null;
  return `The drive ${catalog.drive.name} had more changed notes than a hook has time to read. \`memdesk list\` reads them all.`;
}

/** One drive that cannot be read does not keep the others from the agent. */
export async function openView(
  context: Context,
  place: Place,
  agent: AgentId | null,
  { drive: only, withSample, opened, ...reading }: ViewOptions = {},
): Promise<MemoryView> {
  const view: MemoryView = { place, agent, catalogs: [], disputed: new Set(), troubles: [] };
  for (const drive of only ? [only] : listDrives(context)) {
    if (!isInView(drive, place, withSample)) continue;
    try {
      const catalog =
        opened?.find((each) => each.drive.id === drive.id) ?? (await openCatalog(context, drive, reading));
      const trouble = troubleWith(catalog);
      if (trouble !== null) view.troubles.push(trouble);
      if (!catalog.available) continue;
      view.catalogs.push(catalog);
      for (const key of disputedKeys(context, drive, catalog)) view.disputed.add(key);
    } catch (error) {
      view.troubles.push(`The drive ${drive.name} could not be read: ${messageOf(error)}`);
    }
  }
  return view;
}
