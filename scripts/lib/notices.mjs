import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

const packageFolder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeFor(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice)/i.test(entry.name))
    .map((entry) => fs.readFileSync(path.join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the libraries that `sourceFiles` belong to, which ask to be passed on with their code. */
export function thirdPartyNotices(sourceFiles) {
  const folders = sourceFiles.flatMap((file) => file.replaceAll('\\', '/').match(packageFolder)?.[0] ?? []);
  const distinct = new Set(folders.map((folder) => path.resolve(root, folder)).filter(fs.existsSync));
  return `${[...distinct]
    .map(noticeFor)
    .sort()
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
