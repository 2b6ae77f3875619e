/**
 * Prints the processor time of one merge, for drives of two sizes. From the project's root:
 *
 *   npx esbuild bench/convergence-scale.ts --bundle --platform=node --main-fields=module,main --outfile=dist/scale.cjs
 *   node dist/scale.cjs
 */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { mergeCommit } from '@engine/conflicts/merge-commit';
import { findDrive } from '@engine/drives/registry';
import { openEngine } from '@engine/engine';

const entriesPerNote = 100;

/** Every note changes, which is the worst case: each side edits one entry, in every tenth note the same one. */
function writeNotes(folder: string, notes: number, side: 'base' | 'ours' | 'theirs'): void {
  for (let note = 0; note < notes; note++) {
    const edited = { base: -1, ours: 10, theirs: note % 10 === 0 ? 10 : 11 }[side];
    const lines = Array.from({ length: entriesPerNote }, (_, line) => {
      return `- Service ${note} answers on port ${line}${line === edited ? `, say ${side}` : ''}. [added: 2026-01-05]\n`;
    });
    fs.writeFileSync(path.join(folder, `note-${note}.md`), lines.join(''));
  }
}

async function measure(home: string, notes: number): Promise<Record<string, number>> {
  const folder = fs.mkdtempSync(path.join(home, 'drive-'));
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  const git = (...args: string[]): string =>
    execFileSync('git', [...identity, ...args], { cwd: folder })
      .toString()
      .trim();
  const commit = (side: Parameters<typeof writeNotes>[2]): string => {
    writeNotes(folder, notes, side);
    git('add', '-A');
    git('commit', '-qm', side);
    return git('rev-parse', 'HEAD');
  };
  git('init', '-q', '-b', 'main');
  fs.writeFileSync(path.join(folder, 'MEMORY.md'), '# Memory\n');
  const [base, theirs] = [commit('base'), commit('theirs')];
  git('reset', '-q', '--hard', base);
  commit('ours');

  const engine = openEngine({ HOME: home, MEMDESK_HOME: `${folder}-home` });
  await engine.run('drives.add', { path: folder, name: 'large' });
  const start = process.cpuUsage();
  const merge = await mergeCommit(engine.context, findDrive(engine.context, 'large'), theirs, {
    actor: 'memdesk',
    summary: 'Merge',
  });
  const { user, system } = process.cpuUsage(start);
  return {
    entries: notes * entriesPerNote,
    editsOnEachSide: notes,
    conflicts: merge.conflicts,
    cpuMs: Math.round((user + system) / 1000),
  };
}

async function main(): Promise<void> {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memdesk-scale-')));
  Object.assign(process.env, { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home });
  try {
    console.table([await measure(home, 100), await measure(home, 1000)]);
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}

void main();
