import fs from 'node:fs';
import path from 'node:path';
import { codeOf, MemdeskError, messageOf } from '@shared/api/errors';
import { findConflictedCopies, type ConflictedCopy } from '@shared/formats/conflicted-copies';
import type { FormatDescription } from '@shared/formats/description';
import { formats } from '@shared/formats/descriptions';
import { isMarkdown } from '@shared/formats/paths';
import type { Problem } from '@shared/model/drive';
import { limits, limitWords } from '@shared/model/limits';
import type { Context } from '@engine/base/context/context';
import { machineId } from '@engine/base/home/machine';
import { leavesItsProject } from '@engine/base/projects/project-links';
import { statIfPresent } from '@engine/base/system/disk';
import { stampOf } from '@engine/base/system/racy';
import type { DriveRecord } from '../drives/registry';
import { heldNotes } from '../stores/held-notes';
import {
  assertSameProject,
  storeWorkingCopyOf,
  trackedIn,
  type StoreWorkingCopy,
} from '../stores/store-working-copy';
import { filesOfView } from '../stores/worktree-views';
import { listInstructionFiles } from './instruction-listing';

export interface NoteStatus {
  file: string;
  size: number;
  changedAt: number;
  /** Changes after any write that the file system's metadata shows. */
  stamp: string;
  /** The bytes of an approved team note that the working copy's branch does not have yet. */
  held?: Uint8Array;
}

export interface Scan {
  /** Every regular file of the memory, sorted. */
  files: string[];
  notes: NoteStatus[];
  /** They are conflicts, and are in neither `files` nor `notes`. */
  copies: ConflictedCopy[];
  folders: string[];
  /** For a drive whose folders hold other things too: the only paths that bear on it. A folder ends in a slash. */
  watched?: string[];
  problems: Omit<Problem, 'drive'>[];
  overLimit: boolean;
  /** Why none of the notes is read. It is among the problems too. */
  refusal?: string;
}

/**
 * The macOS Finder saves names with decomposed accents (NFD), while git there composes them (NFC). The disk accepts
 * both.
 */
const composesNames = process.platform === 'darwin';

export function emptyScan(): Scan {
  return { files: [], notes: [], copies: [], folders: [], problems: [], overLimit: false };
}

/** A note that the scan took from Memdesk's home, and not from the disk. */
export function heldBytes(scan: Scan, file: string): Uint8Array | undefined {
  return scan.notes.find((note) => note.held && note.file === file)?.held;
}

/** For a guard that could not look. The notes are not read, and the problem keeps them from counting as deleted. */
export function refuseNotes(scan: Scan, reason: string): void {
  scan.notes = [];
  scan.files = [];
  scan.refusal = reason;
  scan.problems.push({ file: '.', level: 'error', message: `${reason} Its notes are not read meanwhile.` });
}

function readFolder(scan: Scan, root: string, folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(path.join(root, folder), { withFileTypes: true });
  } catch (error) {
    const message = `This folder cannot be read: ${messageOf(error)}`;
    if (codeOf(error) !== 'ENOENT') scan.problems.push({ file: folder || '.', level: 'error', message });
    return [];
  }
}

function addFile(scan: Scan, root: string, file: string, isNote: boolean = isMarkdown(file)): void {
  if (isNote) {
    try {
      // Joined by hand: `path.join` would be most of the cost of a scan.
      const stats = fs.lstatSync(`${root}/${file}`);
      scan.notes.push({ file, size: stats.size, changedAt: stats.ctimeMs, stamp: stampOf(stats) });
    } catch (error) {
      // A name that is not UTF-8 also comes back as missing.
      if (codeOf(error) === 'ENOENT' && !file.includes('\uFFFD')) return;
      scan.problems.push({ file, level: 'error', message: `It cannot be read: ${messageOf(error)}` });
      return;
    }
  }
  scan.files.push(file);
}

function linkProblem(file: string): Scan['problems'][number] {
  const message =
    'It is a symbolic link, and Memdesk does not follow those: they could lead out of the drive.';
  return { file, level: isMarkdown(file) ? 'error' : 'notice', message };
}

function walk(scan: Scan, root: string, folder: string, onlyNames?: readonly string[]): void {
  const children = readFolder(scan, root, folder).filter(({ name }) => onlyNames?.includes(name) ?? true);
  if (folder !== '' && children.some(({ name }) => name === '.git')) {
    scan.problems.push({
      file: folder,
      level: 'notice',
      message: 'It is a git repository of its own, and was skipped.',
    });
    return;
  }
  scan.folders.push(folder);
  for (const child of children) {
    scan.overLimit ||= scan.files.length + scan.folders.length > limits.filesPerDrive * 2;
    if (scan.overLimit) return;
    if (child.name.startsWith('.') || child.name === 'node_modules') continue;
    const name = composesNames ? child.name.normalize('NFC') : child.name;
    const file = folder === '' ? name : `${folder}/${name}`;
    if (child.name.includes('\\')) {
      scan.problems.push({
        file,
        level: 'error',
        message: 'Its name has a backslash. Rename it to open it.',
      });
    } else if (child.isSymbolicLink()) scan.problems.push(linkProblem(file));
    else if (child.isDirectory()) walk(scan, root, file);
    else if (child.isFile()) addFile(scan, root, file);
    scan.overLimit ||= scan.files.length > limits.filesPerDrive;
  }
}

/** Whether every part of the path is a real folder. A symbolic link is reported as a problem. */
function enter(scan: Scan, root: string, folder: string): boolean {
  let reached = '';
  for (const part of folder.split('/')) {
    reached = reached === '' ? part : `${reached}/${part}`;
    const stats = statIfPresent(path.join(root, reached), fs.lstatSync);
    if (stats?.isSymbolicLink()) scan.problems.push({ ...linkProblem(reached), level: 'error' });
    if (!stats?.isDirectory()) return false;
    if (!scan.folders.includes(reached)) scan.folders.push(reached);
  }
  return true;
}

/** peqa refuses a machine note that git tracks, since it would travel to other machines. */
function refuseTrackedMachineNotes(scan: Scan, workingCopy: StoreWorkingCopy, area: string): void {
  if (!scan.notes.some(({ file }) => file.startsWith(area))) return;
  const tracked = new Set(trackedIn(workingCopy, area).map(({ file }) => file.toLowerCase()));
  const message =
    'Git tracks this machine note, so it is refused. Take it out of git with `git rm --cached`.';
  for (const { file } of scan.notes) {
    if (tracked.has(file.toLowerCase())) scan.problems.push({ file, level: 'error', message });
  }
  scan.notes = scan.notes.filter(({ file }) => !tracked.has(file.toLowerCase()));
}

function showHeldNotes(scan: Scan, context: Context, drive: DriveRecord): void {
  for (const { file, bytes, revision, at } of heldNotes(context, drive)) {
    scan.files = scan.files.filter((other) => other !== file);
    scan.notes = scan.notes.filter((note) => note.file !== file);
    if (bytes === null) continue;
    scan.files.push(file);
    scan.notes.push({
      file,
      size: bytes.length,
      changedAt: Date.parse(at),
      stamp: `held:${revision}`,
      held: bytes,
    });
  }
}

function scanTeamStore(scan: Scan, context: Context, drive: DriveRecord): void {
  const local = `${drive.store}/local/${machineId(context)}`;
  scan.folders.push('');
  for (const area of [`${drive.store}/project`, local]) {
    if (enter(scan, drive.path, area)) walk(scan, drive.path, area);
  }
  const workingCopy = storeWorkingCopyOf(drive);
  if (!workingCopy) return;
  try {
    assertSameProject(context, workingCopy);
    refuseTrackedMachineNotes(scan, workingCopy, local);
    const viewed = filesOfView(drive);
    if (viewed) scan.notes = scan.notes.filter(({ file }) => viewed.includes(file));
    else showHeldNotes(scan, context, drive);
  } catch (error) {
    if (!(error instanceof MemdeskError)) throw error;
    refuseNotes(scan, `${error.message} ${error.hint}`);
  }
}

function setAsideCopies(scan: Scan): void {
  scan.copies = findConflictedCopies(scan.files);
  if (scan.copies.length === 0) return;
  const copies = new Set(scan.copies.map(({ file }) => file));
  scan.files = scan.files.filter((file) => !copies.has(file));
  scan.notes = scan.notes.filter(({ file }) => !copies.has(file));
  for (const { file, original } of scan.copies) {
    const message = `It is a conflicted copy of ${original}, so no agent gets it. Resolve it in Conflicts.`;
    scan.problems.push({ file, level: 'notice', message });
  }
}

function scanInstructionFiles(scan: Scan, context: Context, drive: DriveRecord): void {
  const { files, problems, watched } = listInstructionFiles(context, drive);
  for (const file of files) addFile(scan, drive.path, file, true);
  scan.problems.push(...problems);
  scan.watched = watched;
}

type Scanner = (scan: Scan, context: Context, drive: DriveRecord) => void;

const scanners: Record<FormatDescription['scan'], Scanner> = {
  folder: (scan, _context, drive) => walk(scan, drive.path, '', formats[drive.format].onlyPaths),
  'team-store': scanTeamStore,
  'instruction-files': scanInstructionFiles,
};

/** Lists a drive without reading its files. Hidden files, links and nested repositories are not memory. */
export function scanDrive(context: Context, drive: DriveRecord): Scan {
  const scan = emptyScan();
  // A pull can put a link in place of a folder that a repository holds. One in an agent's home is the user's to link.
  const isInProject = drive.projectPath !== null && drive.path.startsWith(drive.projectPath + path.sep);
  const mayBeStrangers = drive.agent === null || isInProject;
  if (mayBeStrangers && drive.history === 'side' && leavesItsProject(drive.path, context.userHome)) {
    refuseNotes(scan, 'A link now leads this folder out of the repository that holds it.');
  } else scanners[formats[drive.format].scan](scan, context, drive);
  if (scan.overLimit) {
    const message = `The drive has more than ${limitWords.drive}, which is the limit. The rest are not read.`;
    scan.problems.push({ file: '.', level: 'error', message });
  }
  scan.files.sort();
  setAsideCopies(scan);
  scan.notes.sort((left, right) => (left.file < right.file ? -1 : 1));
  return scan;
}
