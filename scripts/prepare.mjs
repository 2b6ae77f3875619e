// npm runs this after `npm install` here, before `npm pack`, and when it installs from a git URL.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './lib/project.mjs';

/**
 * For `npm install --global GIT_URL`, npm prepares a temporary clone with a second install that inherits
 * --global. That one links the clone into place, the package is unpacked through the link, and the clone
 * is deleted. Turning the link back into a folder lets the package land where it should.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isPreparingClone } = process.env;
  if (!prefix || !isPreparingClone) return;
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/memdesk');
  if (!fs.existsSync(installed) || fs.realpathSync(installed) !== fs.realpathSync(root)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

await import('./build.mjs');
unlinkTemporaryClone();
