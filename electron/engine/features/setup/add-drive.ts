import fs from 'node:fs';
import path from 'node:path';
import { MemdeskError } from '@shared/api/errors';
import { emptyRootNote } from '@shared/formats/amr/amr-format';
import { holdsOnlyInstructions, standardFormat } from '@shared/formats/descriptions';
import { encode } from '@shared/formats/encoding';
import { isRootNote, rootNote } from '@shared/formats/paths';
import { defaultDriveName } from '@shared/model/drive';
import { limitWords } from '@shared/model/limits';
import type { Context } from '@engine/base/context/context';
import { initRepository } from '@engine/base/git/init';
import { transact } from '@engine/base/git/transact';
import { withHomeLock } from '@engine/base/home/home-lock';
import { keepMachineId } from '@engine/base/home/machine';
import { identifyProject } from '@engine/base/projects/identify';
import { isInside, realPath } from '@engine/base/projects/working-copy';
import { listIfPresent, statIfPresent } from '@engine/base/system/disk';
import { scanDrive } from '@engine/memory/catalog/scan';
import { agentFolderAt, resolveUserPath } from '@engine/memory/drives/agent-folders';
import { detectLayout, type DriveLayout } from '@engine/memory/drives/detect';
import { assertFreeName, newRecord, suggestName } from '@engine/memory/drives/new-record';
import {
  assertNotUnknownDrive,
  listDrives,
  repositoryOf,
  saveDrives,
  unknownDrives,
  type DriveRecord,
} from '@engine/memory/drives/registry';
import { commitMessage, outsideMessage } from '@engine/memory/operations/commit-message';
import { recordOutsideEdits } from '@engine/memory/operations/record-outside';
import { startReviewing } from '@engine/memory/seen/snapshot';
import { withChosenPolicy } from './ask-first';

export interface AddOptions extends Partial<Pick<DriveLayout, 'format' | 'store'>> {
  path: string;
  name?: string;
  /** Fields that the caller knows better than detection does. */
  overrides?: Partial<DriveRecord>;
}

/** Refuses overlapping drives: each would mistake the other's writes for outside edits. */
export function assertNoOverlap(layout: DriveLayout, drives: DriveRecord[]): void {
  const folder = path.join(layout.path, layout.store);
  const reads = (outer: string, inner: string): boolean =>
    isInside(inner, outer) && !`/${path.relative(outer, inner)}`.replaceAll('\\', '/').includes('/.');
  for (const drive of drives) {
    // A drive of instruction files holds nothing else in its folder, and leaves out what other drives hold.
    const instructionDrives = [drive, layout].filter(holdsOnlyInstructions).length;
    if (instructionDrives === 1) continue;
    // A drive's folder may have been moved and linked back since it was added.
    const other = path.join(realPath(drive.path), drive.store);
    if (instructionDrives === 2 && other !== folder) continue;
    if (!reads(other, folder) && !reads(folder, other)) continue;
    const relation = other === folder ? 'is already open as' : 'overlaps the folder of';
    throw new MemdeskError(
      'invalid',
      `${folder} ${relation} the drive ${drive.name}.`,
      'Use that drive, or remove it first.',
    );
  }
}

async function register(context: Context, options: AddOptions): Promise<DriveRecord> {
  const folder = resolveUserPath(context, options.path);
  const stats = statIfPresent(folder);
  if (!stats) throw new MemdeskError('not-found', `There is no folder at ${folder}.`, 'Check the path.');
  if (!stats.isDirectory())
    throw new MemdeskError('invalid', `${folder} is a file.`, 'Choose the folder that holds it.');

  const drives = listDrives(context);
  // Instruction files belong to no agent's folder, and finding that out means looking at every project.
  const isInstructions = options.format !== undefined && holdsOnlyInstructions({ format: options.format });
  const owner = isInstructions ? undefined : agentFolderAt(context, folder);
  const layout = detectLayout(folder, { ...options, format: options.format ?? owner?.format });
  assertNoOverlap(layout, drives);
  const record = withChosenPolicy(context, {
    ...newRecord(context, layout, owner),
    ...options.overrides,
  });
  const drive = {
    ...record,
    name: options.name ?? suggestName(record, [...drives, ...unknownDrives(context)]),
  };
  assertFreeName(drive.name, drives);
  assertNotUnknownDrive(context, drive);
  if (scanDrive(context, drive).overLimit) {
    const message = `${folder} has more than ${limitWords.drive}, which is the limit for a drive.`;
    throw new MemdeskError('too-large', message, 'Choose the folder that holds only the memory.');
  }
  keepMachineId(context);
  // Recorded now, so that the project is still recognised after its remote changes.
  if (drive.projectPath !== null && !drive.sample) identifyProject(context, drive.projectPath);
  if (drive.history === 'side') await recordOutsideEdits(context, drive);
  await startReviewing(context, drive);
  saveDrives(context, [...drives, drive]);
  return drive;
}

export function addDrive(context: Context, options: AddOptions): Promise<DriveRecord> {
  return withHomeLock(context, 'drives', () => register(context, options));
}

/** `personal` goes in the open standard's usual place, or inside MEMDESK_HOME when that is set. */
export function defaultDrivePath(context: Context, name: string = defaultDriveName): string {
  if (context.env.MEMDESK_HOME) return path.join(context.home, 'drives', name);
  return path.join(context.userHome, name === defaultDriveName ? 'agent-memory' : `agent-memory-${name}`);
}

async function startRepository(context: Context, drive: DriveRecord): Promise<void> {
  fs.mkdirSync(drive.path, { recursive: true, mode: 0o700 });
  const repo = repositoryOf(context, drive);
  await initRepository(repo);
  await transact(repo, () => ({
    message: commitMessage(context, { summary: 'Start this drive', actor: 'memdesk' }),
    outsideMessage: outsideMessage(context),
    edits: [{ file: rootNote, before: null, after: encode(emptyRootNote) }],
  }));
}

type CreateOptions = Pick<AddOptions, 'overrides'> & { name: string; path?: string };

/** A drive that is already there is opened, never overwritten. */
async function create(context: Context, options: CreateOptions): Promise<DriveRecord> {
  const drives = listDrives(context);
  assertFreeName(options.name, drives);
  assertNotUnknownDrive(context, options);
  const folder = resolveUserPath(context, options.path ?? defaultDrivePath(context, options.name));
  const layout = { path: folder, format: standardFormat, store: '' } as const;
  assertNoOverlap(layout, drives);

  const names = listIfPresent(folder);
  if (!names.some(isRootNote)) {
    if (names.some((name) => !name.startsWith('.'))) {
      const hint = 'Choose an empty folder, or add this one as it is with `memdesk drive add`.';
      throw new MemdeskError('invalid', `${folder} holds other files.`, hint);
    }
    await startRepository(context, { ...newRecord(context, layout), history: 'own' });
  }
  return register(context, { ...options, ...layout });
}

export function createDrive(context: Context, options: CreateOptions): Promise<DriveRecord> {
  return withHomeLock(context, 'drives', () => create(context, options));
}

/** Creates the default drive on the user's first write. An agent never creates a drive. */
export async function ensureDefaultDrive(context: Context): Promise<DriveRecord> {
  const existing = (): DriveRecord | undefined => {
    const drives = listDrives(context);
    const usualPath = resolveUserPath(context, defaultDrivePath(context));
    return (
      drives.find(({ name }) => name === defaultDriveName) ??
      drives.find((drive) => realPath(drive.path) === usualPath)
    );
  };
  return (
    existing() ??
    withHomeLock(context, 'drives', () => existing() ?? create(context, { name: defaultDriveName }))
  );
}
