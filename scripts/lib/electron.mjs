// Importing the `electron` package under Node starts a download with no time limit, so nothing here does.
import fs from 'node:fs';
import path from 'node:path';
import { inProject } from './project.mjs';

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
