import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { bullets, testMachine } from '@engine/testing/machine';
import { agentSession, project, rootNote } from './hook/testing/agent-session';

async function employee() {
  const machine = testMachine();
  await machine.drive('personal', rootNote('Sign commits.'));
  await machine.drive('acme');
  const set = (patch) => machine.run('drives.set', { name: 'acme', ...patch });
  await set({ appliesTo: ['example.com/acme'] });
  return { machine, set, cwd: project(machine, 'shop', { 'AGENTS.md': bullets('Always use the proxy.') }) };
}

describe('in an employer’s project', () => {
  it('an agent is told of a checkout of the employer’s drive, and never of the personal one', async () => {
    const { machine, set, cwd } = await employee();
    expect(await agentSession(machine, { cwd }).start()).toContain('session start --drive "acme"`');
    expect(await agentSession(machine).start()).toContain('session start`');
    await set({ writes: 'off' });
    expect(await agentSession(machine, { cwd }).start()).not.toContain('session start');
  });

  it('an instruction file is imported into the employer’s drive, unless another is named', async () => {
    const { machine, cwd } = await employee();
    const file = { path: path.join(cwd, 'AGENTS.md') };
    expect(await machine.run('import.run', { file })).toMatchObject({ drive: 'acme', proposed: 1 });
    expect(await machine.run('import.run', { file, drive: 'personal' })).toMatchObject({ drive: 'personal' });
  });
});
