/**
 * Plays seeded histories of three machines on the real engine, and checks that they converge and lose nothing.
 * It needs git 2.39 or later, for `merge-tree --stdin`.
 *
 *   npm run bench -- convergence [--histories 1000] [--first 1] [--log]
 *
 * It writes many small files, so point TMPDIR at a disk in memory. `--log` prints every step.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runHistory } from './convergence/history';

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      histories: { type: 'string', default: '1000' },
      first: { type: 'string', default: '1' },
      log: { type: 'boolean', default: false },
    },
  });
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memdesk-convergence-')));
  // The user's own git settings have no part in this.
  Object.assign(process.env, { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home });
  const totals = { histories: 0, faulty: 0, merges: 0, stoppedGit: 0, raisedConflict: 0 };
  try {
    for (let seed = Number(values.first); totals.histories < Number(values.histories); seed++) {
      const root = fs.mkdtempSync(path.join(home, 'history-'));
      const outcome = await runHistory(root, seed);
      fs.rmSync(root, { recursive: true });
      if (values.log) console.log(outcome.log.join('\n'));
      for (const fault of outcome.faults) console.log(`seed ${seed}: ${fault}`);
      totals.histories++;
      totals.faulty += Number(outcome.faults.length > 0);
      for (const name of ['merges', 'stoppedGit', 'raisedConflict'] as const) totals[name] += outcome[name];
      if (totals.histories % 50 === 0) console.error(JSON.stringify(totals));
    }
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
  console.table(totals);
  process.exitCode = Number(totals.faulty > 0);
}

void main();
