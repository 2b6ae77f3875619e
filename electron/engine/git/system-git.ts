import path from 'node:path';
import { statIfPresent, tryOnDisk } from './disk';

const appleTools = [
  '/Library/Developer/CommandLineTools/usr/bin',
  '/Applications/Xcode.app/Contents/Developer/usr/bin',
];

function isFile(location: string): boolean {
  let found = false;
  tryOnDisk(() => (found = statIfPresent(location)?.isFile() ?? false));
  return found;
}

/** The absolute path of git, or null. A bare name could run a "git" that lies in the current folder. */
export function findSystemGit(): string | null {
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  // On macOS, /usr/bin/git is a stub that opens an installer when the developer tools are missing.
  const real = folders.flatMap((folder) =>
    process.platform === 'darwin' && folder === '/usr/bin' ? appleTools : folder,
  );
  return real.map((folder) => path.join(folder, name)).find(isFile) ?? null;
}
