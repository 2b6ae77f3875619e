// Builds dist/. `--only cli,renderer` builds just those parts.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { bundles } from './lib/bundles.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { inProject } from './lib/project.mjs';

async function buildRenderer() {
  const { build } = await import('vite');
  await build({ configFile: inProject('vite.config.ts') });
  fs.copyFileSync(inProject('build/icon.png'), inProject('dist/renderer/icon.png'));
}

async function buildPart(part) {
  if (part === 'renderer') return buildRenderer();
  const { build } = await import('esbuild');
  await Promise.all(bundles[part].map((options) => build(options)));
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

for (const { status, reason } of await Promise.allSettled(parts.map(buildPart))) {
  if (status === 'fulfilled') continue;
  console.error(reason.message);
  process.exitCode = 1;
}
