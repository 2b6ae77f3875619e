import path from 'node:path';
import type { FoundStore } from '@shared/api/commands/drives';
import {
  formats,
  holdsOnlyInstructions,
  instructionsFormatName,
  isTeamStore,
  standardFormat,
} from '@shared/formats/descriptions';
import { isRootNote } from '@shared/formats/paths';
import type { Context } from '@engine/base/context/context';
import { resolveInProject } from '@engine/base/projects/project-links';
import { findWorkingCopy, realPath } from '@engine/base/projects/working-copy';
import { listIfPresent, readOr, statIfPresent, tryOnDisk } from '@engine/base/system/disk';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { previewCatalog } from '@engine/memory/catalog/open-catalog';
import { scanDrive } from '@engine/memory/catalog/scan';
import { findAgentMemory } from '@engine/memory/drives/agent-folders';
import { storesIn, type DriveLayout } from '@engine/memory/drives/detect';
import { newRecord, personalRoots } from '@engine/memory/drives/new-record';
import { isAvailable, listDrives, type DriveRecord } from '@engine/memory/drives/registry';
import { defaultDrivePath } from './add-drive';

export function standardRepositories(context: Context): DriveLayout[] {
  const folders = [path.join(context.userHome, 'agent-memory'), defaultDrivePath(context)].map(realPath);
  const holdingMemory = folders.filter((folder) => listIfPresent(folder).some(isRootNote));
  return holdingMemory.map((folder) => ({ path: folder, format: standardFormat, store: '' }));
}

/** Finds the team-notes stores in a project's own repository. */
function projectStores(root: string): DriveLayout[] {
  const layouts: DriveLayout[] = [];
  for (const { name: format, folderInProject } of Object.values(formats)) {
    const folder = folderInProject === null ? null : resolveInProject(root, folderInProject);
    if (folder !== null) layouts.push({ path: realPath(path.join(root, folder)), format, store: '' });
    tryOnDisk(() => layouts.push(...storesIn(root, format).map((store) => ({ path: root, format, store }))));
  }
  return layouts;
}

/** The user's own instruction files, and those of each project. A worktree or a subfolder stands for its project. */
function instructionRoots(context: Context, projects: string[]): DriveLayout[] {
  const mainRoots = projects.map(
    (folder) => readOr(null, () => findWorkingCopy(folder))?.mainRoot ?? realPath(folder),
  );
  const roots = new Set([...personalRoots(context), ...mainRoots]);
  return [...roots].map((root) => ({ path: root, format: instructionsFormatName, store: '' }));
}

/** Describes each memory folder found on this machine as a drive, without writing anything, not even a cache. */
function discoverRecords(context: Context): DriveRecord[] {
  const { folders, projects } = findAgentMemory(context);
  const toRecord = (layout: DriveLayout): DriveRecord => newRecord(context, layout);
  const standard = standardRepositories(context);
  // No project's settings can claim the user's own repository.
  const ofAgents = folders
    .filter((folder) => !folder.forOneProject || !standard.some((layout) => layout.path === folder.path))
    .map((owner) => newRecord(context, { path: owner.path, format: owner.format, store: '' }, owner));
  const exists = (layout: DriveLayout): boolean => readOr(null, () => statIfPresent(layout.path)) !== null;
  const inProjects = projects
    .flatMap(projectStores)
    .filter(exists)
    .map(toRecord)
    .filter(({ id }) => !ofAgents.some((own) => own.id === id));
  const instructions = instructionRoots(context, projects).map(toRecord);
  // What an agent loads comes before a copy in the repository, so that it gets the plain name.
  const records = [...standard.map(toRecord), ...ofAgents, ...inProjects, ...instructions];
  return [...new Map(records.map((record) => [record.id, record])).values()].filter(isAvailable);
}

/** Previews cached by drive: the window asks again after every change, and few changes touch these folders. */
const previews = new Map<string, { stamp: string; catalog: Catalog }>();

async function preview(context: Context, record: DriveRecord): Promise<Catalog> {
  const scan = scanDrive(context, record);
  const stamp = JSON.stringify([record, scan]);
  const known = previews.get(record.id);
  if (known?.stamp === stamp) return known.catalog;
  const catalog = await previewCatalog(context, record, scan);
  previews.set(record.id, { stamp, catalog });
  return catalog;
}

export async function previewStores(context: Context): Promise<Catalog[]> {
  const catalogs = await Promise.all(discoverRecords(context).map((record) => preview(context, record)));
  return catalogs.filter(({ notes, drive }) => notes.size > 0 || isTeamStore(drive));
}

export function describeStores(context: Context, catalogs: Catalog[]): FoundStore[] {
  // By real path, because a drive's folder may have been moved and linked back.
  const locationOf = (drive: DriveRecord): string =>
    `${holdsOnlyInstructions(drive)} ${path.join(realPath(drive.path), drive.store)}`;
  const driveNames = new Map(listDrives(context).map((drive) => [locationOf(drive), drive.name]));
  return catalogs.map((catalog) => {
    const { path: folder, format, agent, subagent, projectPath, projectCandidates } = catalog.drive;
    const drive = driveNames.get(locationOf(catalog.drive)) ?? null;
    return {
      path: folder,
      format,
      agent,
      subagent,
      projectPath,
      projectCandidates,
      drive,
      ...catalog.counts(),
    };
  });
}

export async function discover(context: Context): Promise<FoundStore[]> {
  return describeStores(context, await previewStores(context));
}
