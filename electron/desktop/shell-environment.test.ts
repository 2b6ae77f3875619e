import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../testing/folders';
import { readShellEnvironment } from './shell-environment';

describe.skipIf(process.platform === 'win32')("a login shell's environment", () => {
  it('gives the PATH, whatever the start-up files print', async () => {
    const shell = `${temporaryFolder()}/shell`;
    const startUp = 'echo PATH=noise; export PATH=/opt/a=b:/usr/bin OTHER=1';
    fs.writeFileSync(shell, `#!/bin/sh\n${startUp}\neval "$2"\necho goodbye\n`, { mode: 0o755 });
    expect(await readShellEnvironment(shell)).toEqual({ PATH: '/opt/a=b:/usr/bin' });
  });

  it('is empty when the shell is missing', async () => {
    expect(await readShellEnvironment(`${temporaryFolder()}/missing`)).toEqual({});
  });
});
