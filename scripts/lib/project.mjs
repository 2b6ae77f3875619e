import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '');

export function inProject(...parts) {
  return path.join(root, ...parts);
}

export const commandLine = inProject('dist/memdesk.cjs');
