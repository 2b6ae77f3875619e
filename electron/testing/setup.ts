import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

// No test may see the real home or the real agents' folders. Everything temporary lives under one root.
const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memdesk-test-')));
const home = path.join(root, 'home');
fs.mkdirSync(home);
for (const name of Object.keys(process.env)) {
  if (/^(CLAUDE|CODEX_|MEMDESK_|XDG_|GIT_)/.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  HOME: home,
  USERPROFILE: home,
  MEMDESK_HOME: path.join(home, 'memdesk'),
  TEST_ROOT: root,
  GIT_CONFIG_NOSYSTEM: '1',
});

fc.configureGlobal({ seed: 20_260_302 });

afterAll(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
