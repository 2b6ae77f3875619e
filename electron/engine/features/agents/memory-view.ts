import { messageOf } from '@shared/api/errors';
import { formats } from '@shared/formats/descriptions';
import { isRootNote, recordsFolder } from '@shared/formats/paths';
import type { AgentId } from '@shared/model/agent';
import type { LoadedSource } from '@shared/model/agent-source';
import type { Entry } from '@shared/model/entry';
import type { Context } from '@engine/base/context/context';
import { workPath } from '@engine/base/git/repository';
import { listIfPresent } from '@engine/base/system/disk';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { openCatalog } from '@engine/memory/catalog/open-catalog';
import { asStored } from '@engine/memory/catalog/present';
import {
  driveReaches,
  entryReaches,
  isGivenToAgents,
  isKeptBack,
  type AgentLocation,
} from '@engine/memory/drives/reach';
import { listDrives, repositoryOf, unavailableError, type DriveRecord } from '@engine/memory/drives/registry';
import { withWorktreeViews } from '@engine/memory/stores/worktree-views';

/** The memory that reaches one agent in one place. */
export interface MemoryView {
  place: AgentLocation;
  /** Null for no agent in particular. */
  agent: AgentId | null;
  /** A subagent loads its project's instructions, but not its agent's memory. */
  isSubagent?: boolean;
  /** What the agent loads by itself there, if the caller has read it already. */
  loaded?: LoadedSource[];
  catalogs: Catalog[];
  /** The content keys of entries that an open conflict is about. */
  disputed: Set<string>;
  /** By the id of a drive: why some or all of it is missing. */
  troubles: Map<string, string>;
}

/** An entry, with the drive that it was read from. For speed its `id` is not checked against exact repeats. */
export interface FoundEntry {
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
  /** In place of `openCatalog`. */
  open?: (drive: DriveRecord) => Promise<Catalog>;
}

function isInView(drive: DriveRecord, place: AgentLocation, withSample: boolean = false): boolean {
  return isGivenToAgents(drive) && driveReaches(withSample ? { ...drive, sample: false } : drive, place);
}

export function reaches({ place }: MemoryView, { entry, catalog }: FoundEntry): boolean {
  return !isKeptBack(catalog.drive, entry.file) && entryReaches(entry, catalog.drive, place);
}

export function entryWithExactId({ entry, catalog }: FoundEntry): Entry {
  return catalog.locate(asStored(entry));
}

/** Why a file that may hold rules was not read. Its rules were not forgotten, so an agent must not be told that. */
function whyRulesUnread({ drive, scan, notes }: Catalog): string | null {
  const { hasTopicFiles, hasFreeNotes } = formats[drive.format];
  const hasRulesAnywhere = hasTopicFiles || !hasFreeNotes;
  const mayHoldRules = (file: string): boolean => hasRulesAnywhere || file === '.' || isRootNote(file);
  const skipped = scan.problems.find(({ file, level }) => level === 'error' && mayHoldRules(file));
  if (skipped) return skipped.file === '.' ? skipped.message : `${skipped.file}: ${skipped.message}`;
  for (const { note } of notes.values()) {
    const fault = note.entries === 0 && note.problems?.find(({ level }) => level === 'error');
    if (fault && mayHoldRules(note.file)) return `${note.file}: ${fault.message}`;
  }
  return null;
}

function troubleWith(catalog: Catalog): string | null {
  if (!catalog.available) return unavailableError(catalog.drive).message;
  const unread = whyRulesUnread(catalog);
  if (unread !== null) return `The rules of the drive ${catalog.drive.name} could not be read. ${unread}`;
  if (catalog.isComplete) return null;
  return `The drive ${catalog.drive.name} had more changed notes than a hook has time to read. \`memdesk list\` reads them all.`;
}

/** Conflicts are rare, so the module that reads them is imported only when needed. */
async function disputedIn(context: Context, catalog: Catalog): Promise<Set<string>> {
  const folder = workPath(repositoryOf(context, catalog.drive), `${recordsFolder}/conflicts`);
  if (listIfPresent(folder).length === 0) return new Set();
  const { disputedKeys } = await import('../conflicts/disputed');
  return disputedKeys(context, catalog.drive, catalog);
}

async function addToView(context: Context, view: MemoryView, catalog: Catalog): Promise<void> {
  const trouble = troubleWith(catalog);
  if (trouble !== null) view.troubles.set(catalog.drive.id, trouble);
  if (!catalog.available) return;
  view.catalogs.push(catalog);
  for (const key of await disputedIn(context, catalog)) view.disputed.add(key);
}

/** An unreadable drive is skipped, so that the agent still gets the others. */
export async function openView(
  context: Context,
  place: AgentLocation,
  agent: AgentId | null,
  { drive: only, withSample, opened, open = (drive) => openCatalog(context, drive) }: ViewOptions = {},
): Promise<MemoryView> {
  const view: MemoryView = { place, agent, catalogs: [], disputed: new Set(), troubles: new Map() };
  for (const drive of only ? [only] : listDrives(context)) {
    if (!isInView(drive, place, withSample)) continue;
    try {
      for (const each of withWorktreeViews(context, [drive], place)) {
        const known = opened?.find((catalog) => catalog.drive.id === each.id);
        await addToView(context, view, known ?? (await open(each)));
      }
    } catch (error) {
      view.troubles.set(drive.id, `The drive ${drive.name} could not be read: ${messageOf(error)}`);
    }
  }
  return view;
}
