import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** An empty folder that is removed when the test file ends. */
export function temporaryFolder(name = 'folder') {
  return fs.mkdtempSync(path.join(process.env.TEST_ROOT, `${name}-`));
}

export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), content);
  }
  return folder;
}

export function readText(folder, file) {
  return fs.readFileSync(path.join(folder, file), 'utf8');
}

/** Every file outside `.git`, byte for byte. */
export function snapshotFolder(folder) {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => !/(^|\/)\.git(\/|$)/.test(file) && fs.lstatSync(path.join(folder, file)).isFile());
  return Object.fromEntries(
    files.sort().map((file) => [file, fs.readFileSync(path.join(folder, file), 'latin1')]),
  );
}

/** Runs real git. */
export function git(folder, ...args) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'init.defaultBranch=main'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...options, ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trimEnd();
}

export function commitAll(folder, message = 'Write by hand') {
  if (!fs.existsSync(path.join(folder, '.git'))) git(folder, 'init', '-q');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-qm', message, '--allow-empty');
  return folder;
}
