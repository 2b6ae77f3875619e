// Importing the `electron` package under Node starts a download with no time limit, so nothing here does.
import fs from 'node:fs';
import path from 'node:path';
import { isRoot, minutes, run } from './processes.mjs';
import { inProject, root } from './project.mjs';

const packageFolder = inProject('node_modules/electron');

/** Electron's program, if it is on this machine already. */
export function findElectron() {
  const pathFile = path.join(packageFolder, 'path.txt');
  const program = fs.existsSync(pathFile) ? fs.readFileSync(pathFile, 'utf8') : 'electron';
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(packageFolder, 'dist');
  const file = path.join(folder, program);
  return fs.existsSync(file) ? file : undefined;
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Electron's program, downloaded if need be. Undefined if that fails or takes too long. */
export async function ensureElectron() {
  // The download would unpack into the folder that the override names.
  if (findElectron() || process.env.ELECTRON_OVERRIDE_DIST_PATH) return findElectron();
  await run(process.execPath, [path.join(packageFolder, 'install.js')], {
    quiet: true,
    timeout: 3 * minutes,
  });
  return findElectron();
}

/** What to start for the desktop app, or the `obstacle` to it in a few words. */
export async function prepareDesktop() {
  if (!hasDisplay()) return { obstacle: 'There is no display' };
  if (!findElectron()) console.error('Downloading Electron…');
  const program = await ensureElectron();
  if (!program) return { obstacle: 'Electron could not be downloaded' };
  // Chromium refuses to start as root with its sandbox on.
  const args = isRoot ? [root, '--no-sandbox'] : [root];
  // The terminal of an editor built on Electron may have this set.
  return { program, args, env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } };
}
