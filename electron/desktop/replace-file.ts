import fs from 'node:fs';
import path from 'node:path';
import { renameFile } from '@engine/git/disk';

/** Whoever reads or runs the file meanwhile gets the old one or the new one, whole. */
export function replaceFile(file: string, content: string, mode = 0o600): void {
  const draft = `${file}.new`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, content, { mode });
  renameFile(draft, file);
}
