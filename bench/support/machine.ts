import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { git, projects, writeDrive, type DriveSize } from './drive';
import { tools } from './tools';

export const sizes = {
  empty: { entries: 0, commits: 1 },
  small: { entries: 1000, commits: 5000 },
  medium: { entries: 10_000, commits: 5000 },
  large: { entries: 100_000, commits: 5000 },
} satisfies Record<string, DriveSize>;

export interface Machine {
  env: Record<string, string>;
  home: string;
  drive: string;
  /** The checkout of one of the projects that the drive knows. */
  project: string;
}

/** Runs the built command line. */
export function memdesk({ env, project }: Machine, ...args: string[]): void {
  execFileSync(process.execPath, [tools.commandLine, ...args], {
    env,
    cwd: project,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

function environmentOf(home: string): Record<string, string> {
  const own = { HOME: home, USERPROFILE: home, MEMDESK_HOME: path.join(home, 'memdesk') };
  return { ...(process.env as Record<string, string>), ...own };
}

/** A new home with a generated drive that Memdesk has not seen yet. */
export function freshMachine(size: DriveSize): Machine {
  const home = fs.mkdtempSync(path.join(tools.folder, 'machine-'));
  const [drive, project] = [path.join(home, 'drive'), path.join(home, 'shop')];
  writeDrive(drive, size);
  git(home, ['init', '--quiet', project]);
  git(project, ['remote', 'add', 'origin', `https://${projects[0]}`]);
  git(project, ['commit', '--quiet', '--allow-empty', '--message', 'Start']);
  return { env: environmentOf(home), home, drive, project };
}

/** The same with the drive added as `personal`, where agents may write. */
export function machineWith(size: DriveSize): Machine {
  const machine = freshMachine(size);
  memdesk(machine, 'drive', 'add', machine.drive, '--name', 'personal');
  memdesk(machine, 'drive', 'set', 'personal', '--writes', 'auto');
  return machine;
}

/**
 * As after some days of use: its history has been read and what is stale has been found, which the app otherwise
 * does behind its first launch. The parts of a run share it, so they must not write to its drive.
 */
export function settledMachine(size: DriveSize): Machine {
  const record = path.join(tools.folder, `settled-${size.entries}-${size.commits}.json`);
  if (!fs.existsSync(record)) {
    const machine = machineWith(size);
    memdesk(machine, 'stale');
    fs.writeFileSync(record, JSON.stringify(machine));
  }
  const machine = JSON.parse(fs.readFileSync(record, 'utf8')) as Machine;
  // Each part has a display of its own.
  return { ...machine, env: environmentOf(machine.home) };
}
