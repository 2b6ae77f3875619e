// Builds dist/. `--only cli,renderer` builds just those parts.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { bundles } from './lib/bundles.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { thirdPartyNotices } from './lib/notices.mjs';
import { inProject } from './lib/project.mjs';

async function buildRenderer() {
  const { build } = await import('vite');
  const { output } = await build({ configFile: inProject('vite.config.ts') });
  fs.copyFileSync(inProject('build/icon.png'), inProject('dist/renderer/icon.png'));
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}

/** Returns the source files that went into the part. */
async function buildPart(part) {
  if (part === 'renderer') return buildRenderer();
  const { build } = await import('esbuild');
  const results = await Promise.all(bundles[part].map((options) => build(options)));
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

const allParts = [...Object.keys(bundles), 'renderer'];
const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
const parts = only?.split(',') ?? allParts;

if (parts.some((part) => !allParts.includes(part))) {
  console.error(`--only takes a list of these, joined by commas: ${allParts.join(', ')}.`);
  process.exit(2);
}

await ensureDependencies();
if (!only) fs.rmSync(inProject('dist'), { recursive: true, force: true });

try {
  const sourceFiles = (await Promise.all(parts.map(buildPart))).flat();
  if (!only) fs.writeFileSync(inProject('dist/third-party-notices.txt'), thirdPartyNotices(sourceFiles));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
