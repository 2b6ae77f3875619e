import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '@shared/api/errors';
import { decode } from '@shared/formats/encoding';
import { toLf } from '@shared/formats/lines';
import { limits, limitWords } from '@shared/model/limits';
import { resolveInProject } from '@engine/base/projects/project-links';
import { isInside, realPath } from '@engine/base/projects/working-copy';
import { isFile, isFolder } from '@engine/base/system/disk';
import { namesIn } from '@engine/base/system/foreign-files';
import type { FileReader } from './settings-disk';

export const leadsOutMessage = 'It is a link that leads out of the project, so Memdesk does not read it.';

export interface SourceText {
  /** With LF line endings. */
  text: string;
  /** In bytes, as it is stored. */
  size: number;
  /** Why it was not read. */
  fault: string | null;
}

function unread(fault: string | null): SourceText {
  return { text: '', size: 0, fault };
}

function readFile(file: string): SourceText {
  try {
    const { size } = fs.statSync(file);
    if (size > limits.noteBytes)
      return unread(`It is larger than the limit of ${limitWords.note} for a note. Split it.`);
    return { text: toLf(decode(fs.readFileSync(file)).text), size, fault: null };
  } catch (error) {
    return unread(`It cannot be read: ${messageOf(error)}`);
  }
}

/**
 * Reads what agents load in one project, each file once, and follows none of that project's links out of it.
 * It remembers what it was asked for, which is all that needs watching.
 */
export class SourceReader implements FileReader {
  /** With whether each exists. */
  readonly askedFiles = new Map<string, boolean>();
  readonly askedFolders = new Set<string>();
  /** Folders of rules that were not listed, since they lead out of the project. */
  readonly refusedFolders = new Set<string>();
  private readonly texts = new Map<string, SourceText>();

  /** `planned` gives a file the text that it is about to get. */
  constructor(
    private readonly root: string | null,
    private readonly planned?: { file: string; text: string },
  ) {}

  isInProject(location: string): boolean {
    return this.root !== null && isInside(location, this.root);
  }

  staysInProject(location: string): boolean {
    return this.root !== null && resolveInProject(this.root, location) !== null;
  }

  leadsOut(location: string): boolean {
    return this.isInProject(location) && !this.staysInProject(location);
  }

  readonly isFile = (file: string): boolean => {
    const exists = this.askedFiles.get(file) ?? (file === this.planned?.file || isFile(file));
    this.askedFiles.set(file, exists);
    return exists;
  };

  readonly namesIn = (folder: string): string[] => {
    this.askedFolders.add(folder);
    const exists = isFolder(folder);
    if (exists && this.leadsOut(folder)) {
      this.refusedFolders.add(folder);
      return [];
    }
    const planned = this.planned && path.dirname(this.planned.file) === folder ? [this.planned.file] : [];
    // Most are missing, and listing one would cost an exception.
    const names = exists ? namesIn(folder) : [];
    return [...new Set([...names, ...planned.map((file) => path.basename(file))])];
  };

  readonly readText = (file: string): string => this.read(file).text;

  read(file: string): SourceText {
    const source = this.texts.get(file) ?? this.readOnce(file);
    this.texts.set(file, source);
    return source;
  }

  private readOnce(file: string): SourceText {
    if (!this.isFile(file)) return unread(null);
    if (this.leadsOut(file)) return unread(leadsOutMessage);
    if (!this.planned || realPath(file) !== this.planned.file) return readFile(file);
    return { text: toLf(this.planned.text), size: Buffer.byteLength(this.planned.text), fault: null };
  }
}
