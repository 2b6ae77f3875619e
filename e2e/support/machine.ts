import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { commitAll, git, writeFiles } from '../../electron/testing/folders';
import { commandLine } from '../../scripts/lib/project.mjs';
import { sandboxEnvironment } from '../../scripts/lib/sandbox.mjs';

interface RunOptions {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

export type Machine = ReturnType<typeof createMachine>;

/** One person's computer: an empty home, a folder to work in, and the built command line. */
export function createMachine(parent: string, name: string) {
  const root = path.join(parent, name);
  const home = writeFiles(path.join(root, 'home'), {
    '.gitconfig': '[user]\nname=Test\nemail=test@example.com\n[init]\ndefaultBranch=main\n',
  });
  const work = path.join(root, 'work');
  fs.mkdirSync(work);
  const env: Record<string, string> = { ...sandboxEnvironment(home), MEMDESK_MACHINE: name };

  /** Runs `memdesk`, whatever its exit code. */
  function run(args: string[], options: RunOptions = {}) {
    const child = spawn(process.execPath, [commandLine, ...args], {
      cwd: options.cwd ?? work,
      env: { ...env, ...options.env },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    child.stdin.on('error', () => undefined).end(options.input ?? '');
    return new Promise<typeof output & { code: number | null }>((resolve) => {
      child.on('close', (code) => resolve({ ...output, code }));
    });
  }

  /** Runs `memdesk --json`, and throws if it fails. */
  async function json(args: string[], options: RunOptions = {}) {
    const { code, stdout, stderr } = await run([...args, '--json'], options);
    if (code !== 0) throw new Error(`memdesk ${args.join(' ')} exited with ${code}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  /** Writes `{file: content}` into a folder of this machine, and returns its path. */
  function folder(folderName: string, files: Record<string, string | Buffer> = {}): string {
    fs.mkdirSync(path.join(root, folderName), { recursive: true });
    return writeFiles(path.join(root, folderName), files);
  }

  /** Makes an Agent Memory Repo with real git, adds it as a drive, and returns its path. */
  async function drive(driveName: string, files: Record<string, string | Buffer> = {}): Promise<string> {
    const drivePath = commitAll(folder(driveName, { 'MEMORY.md': '# Memory\n\n## Index\n', ...files }));
    await json(['drive', 'add', drivePath, '--name', driveName, '--format', 'amr']);
    return drivePath;
  }

  /** An empty repository for drives to sync through. */
  function bareRemote(remoteName = 'remote.git'): string {
    git(folder(remoteName), 'init', '-q', '--bare');
    return path.join(root, remoteName);
  }

  return { name, root, home, work, env, run, json, folder, drive, bareRemote };
}
