import path from 'node:path';
import * as z from 'zod/mini';
import { MemdeskError } from '@shared/api/errors';
import { ownMemoryOf } from '@shared/model/agent';
import { formatNames, writePolicies } from '@shared/model/drive';
import { peqaStoreFolders } from '@shared/model/team-notes';
import type { Context } from '@engine/base/context/context';
import { engineState } from '@engine/base/context/engine-state';
import type { Repository } from '@engine/base/git/repository';
import { readStored, writeStored } from '@engine/base/home/stored-file';
import { readIfPresent, statIfPresent } from '@engine/base/system/disk';
import { isRacy, stampOf } from '@engine/base/system/racy';

/** How to recognise a folder of `appliesTo` after it is renamed or moved. */
const folderMarkSchema = z.object({
  path: z.string(),
  birth: z.nullable(z.string()),
  /** Set when the folder is a project's root. */
  project: z.nullable(z.string()),
});

export type FolderMark = z.output<typeof folderMarkSchema>;

const driveSchema = z.looseObject({
  /** A hash of the drive's path, so a folder that is added again finds its side history. */
  id: z.string().check(z.regex(/^[0-9a-f]{16}$/)),
  name: z.string(),
  path: z.string(),
  format: z.enum(formatNames),
  /** The store inside `path`, for a format that has one. Otherwise empty. */
  store: z.enum(['', ...peqaStoreFolders]),
  history: z.enum(['own', 'side']),
  writes: z.enum(writePolicies),
  appliesTo: z.array(z.string()),
  folderMarks: z.optional(z.array(folderMarkSchema)),
  forOneProject: z.boolean(),
  projectPath: z.nullable(z.string()),
  project: z.nullable(z.string()),
  /** The projects that it may belong to, until the user chooses. */
  projectCandidates: z.optional(z.array(z.string())),
  /** The agent that reads this folder by itself. */
  agent: z.nullable(z.string()),
  /** The subagent or the profile of that agent whose memory it is. */
  subagent: z.optional(z.string()),
  sample: z.boolean(),
  /** For instruction files and a subagent's memory: whether it is given to the agents that do not load it. */
  shared: z.optional(z.boolean()),
  /** Set when only these files are shared. */
  sharedFiles: z.optional(z.array(z.string())),
});

export type DriveRecord = z.output<typeof driveSchema> & {
  /** Never stored. A catalog's drive has it: the notes that came with a branch, which no agent is given yet. */
  unapprovedFiles?: string[];
  /** Never stored. A catalog's drive has it: the content keys of the generated entries that the user has paused. */
  pausedKeys?: string[];
};

/** A drive in a format that a later Memdesk added. It is never opened, and its record is kept as it is. */
const unknownDriveSchema = z.looseObject({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  format: z.string().check(z.refine((name) => !isFormatName(name))),
});

type UnknownDrive = z.output<typeof unknownDriveSchema>;
type StoredDrive = DriveRecord | UnknownDrive;

const file = 'drives.json';
const schema = z.looseObject({ drives: z.array(z.union([driveSchema, unknownDriveSchema])) });
const format = { version: 1, backedUp: true, schema };

function isFormatName(name: string): boolean {
  return formatNames.some((known) => known === name);
}

function isKnown(drive: StoredDrive): drive is DriveRecord {
  return isFormatName(drive.format);
}

const lastRead = engineState((): { stamp?: string; bytes?: Buffer; drives: StoredDrive[] } => ({
  drives: [],
}));

/** One request asks for the list once for each drive, so an unchanged file is not read or parsed again. */
function storedDrives(context: Context): StoredDrive[] {
  const last = lastRead(context);
  const location = path.join(context.home, file);
  const readAt = Date.now();
  const stats = statIfPresent(location);
  const stamp = stats && !isRacy({ changedAt: stats.ctimeMs }, readAt) ? stampOf(stats) : undefined;
  if (stamp !== undefined && stamp === last.stamp) return last.drives;

  const bytes = readIfPresent(location);
  if (bytes && last.bytes?.equals(bytes)) return Object.assign(last, { stamp }).drives;
  const drives = readStored(context, file, format)?.drives ?? [];
  // Another process may have replaced the file between the reads.
  if (bytes && readIfPresent(location)?.equals(bytes)) Object.assign(last, { stamp, bytes, drives });
  return drives;
}

/**
 * A folder that an agent generates is read in that agent's format, though the first release stored it as amr. Its git
 * repository, if it has one, is the agent's own record of what it has read, so Memdesk must not commit there.
 */
export function inGeneratedFormat(drive: DriveRecord): DriveRecord {
  const memory = ownMemoryOf(drive.agent);
  return memory?.isGenerated ? { ...drive, format: memory.format, history: 'side' } : drive;
}

function openable(drives: StoredDrive[]): DriveRecord[] {
  return drives.filter(isKnown).map(inGeneratedFormat);
}

/** The drives that this Memdesk can open. */
export function listDrives(context: Context): DriveRecord[] {
  return openable(storedDrives(context));
}

/** Declares something that follows from the list of drives alone, and is worked out again only when that changes. */
export function fromDriveList<Value>(derive: (drives: DriveRecord[]) => Value): (context: Context) => Value {
  const known = new WeakMap<StoredDrive[], Value>();
  return (context) => {
    const stored = storedDrives(context);
    const value = known.get(stored) ?? derive(openable(stored));
    known.set(stored, value);
    return value;
  };
}

export function unknownDrives(context: Context): UnknownDrive[] {
  return storedDrives(context).filter((drive) => !isKnown(drive));
}

export function unknownFormatError({ name, format }: { name: string; format: string }): MemdeskError {
  const message = `The drive ${name} has the format ${JSON.stringify(format)}, which this Memdesk does not know.`;
  return new MemdeskError('unavailable', message, 'Upgrade Memdesk. The drive was left as it is.');
}

/** What decides where a drive applies. */
export type DriveReach = Pick<
  DriveRecord,
  | 'name'
  | 'path'
  | 'appliesTo'
  | 'folderMarks'
  | 'forOneProject'
  | 'projectPath'
  | 'project'
  | 'projectCandidates'
  | 'agent'
  | 'sample'
>;

const reachSchema = z.object({
  appliesTo: z.catch(z.array(z.string()), []),
  folderMarks: z.catch(z.array(folderMarkSchema), []),
  forOneProject: z.catch(z.boolean(), false),
  projectPath: z.catch(z.nullable(z.string()), null),
  project: z.catch(z.nullable(z.string()), null),
  agent: z.catch(z.nullable(z.string()), null),
  sample: z.catch(z.boolean(), false),
});

/** A drive of an unknown format cannot be opened, but it still claims the places to which it applies. */
export function unknownDriveReaches(context: Context): (DriveReach & { format: string })[] {
  return unknownDrives(context).map((drive) => ({ ...drive, ...reachSchema.parse(drive) }));
}

export function unknownFormatWarnings(context: Context): string[] {
  return unknownDrives(context)
    .map(unknownFormatError)
    .map(({ message, hint }) => `${message} ${hint}`);
}

/** A drive of an unknown format keeps its name, and its id, which names its side history. */
export function assertNotUnknownDrive(context: Context, { name, id }: { name: string; id?: string }): void {
  const holder = unknownDrives(context).find(
    (drive) => drive.id === id || drive.name.toLowerCase() === name.toLowerCase(),
  );
  if (holder) throw unknownFormatError(holder);
}

const removedFile = 'state/removed-drives.json';
const removedFormat = { version: 1, schema };

/** Drives that were removed and not added again. Their files and histories remain, so Erase looks there too. */
export function removedDrives(context: Context): DriveRecord[] {
  const present = new Set(listDrives(context).map(({ id }) => id));
  const stored = readStored(context, removedFile, removedFormat)?.drives ?? [];
  return stored.filter(isKnown).filter(({ id }) => !present.has(id));
}

/** For a drive whose files and history are gone. The caller holds the `drives` lock. */
export function forgetRemovedDrive(context: Context, id: string): void {
  const drives = removedDrives(context).filter((drive) => drive.id !== id);
  writeStored(context, removedFile, removedFormat, { drives });
}

/** Replaces the drives that this Memdesk can open. The caller holds the `drives` lock. */
export function saveDrives(context: Context, drives: DriveRecord[]): void {
  const leaving = listDrives(context).filter(
    ({ id, sample }) => !sample && !drives.some((kept) => kept.id === id),
  );
  if (leaving.length > 0)
    writeStored(context, removedFile, removedFormat, { drives: [...removedDrives(context), ...leaving] });
  writeStored(context, file, format, { drives: [...drives, ...unknownDrives(context)] });
  context.emit({ type: 'changed' });
}

export function findDrive(context: Context, name: string): DriveRecord {
  const drives = listDrives(context);
  const drive = drives.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (drive) return drive;
  assertNotUnknownDrive(context, { name });
  const names = drives.map((candidate) => candidate.name).join(', ');
  const hint = names ? `The drives are: ${names}.` : 'Create a drive, or add a folder of memory.';
  throw new MemdeskError('not-found', `There is no drive named ${JSON.stringify(name)}.`, hint);
}

/** The one drive of that name, or all of them. */
export function selectDrives(context: Context, name?: string): DriveRecord[] {
  return name === undefined ? listDrives(context) : [findDrive(context, name)];
}

export function repositoryOf(context: Context, drive: DriveRecord): Repository {
  const side = drive.history === 'side';
  const gitdir = side
    ? path.join(context.home, 'histories', `${drive.id}.git`)
    : path.join(drive.path, '.git');
  return { dir: drive.path, gitdir, side };
}

/** Where a drive's caches live. Any of it can be deleted at any time. */
export function cacheFolderOf(context: Context, drive: DriveRecord): string {
  return path.join(context.home, 'cache', drive.id);
}

/** An unplugged disk can leave an empty mount point, so a drive with its own history must still have that. */
export function isAvailable(drive: DriveRecord): boolean {
  try {
    if (drive.history === 'own') return statIfPresent(path.join(drive.path, '.git')) !== null;
    return statIfPresent(drive.path)?.isDirectory() === true;
  } catch {
    return false;
  }
}

export function unavailableError(drive: DriveRecord): MemdeskError {
  const missing =
    drive.history === 'own' ? `there is no git repository at ${drive.path}` : `${drive.path} is missing`;
  const hint =
    'Nothing was forgotten. Connect its disk, or remove the drive and add the folder where it is now.';
  return new MemdeskError('unavailable', `The drive ${drive.name} is unavailable: ${missing}.`, hint);
}
