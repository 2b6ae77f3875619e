import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '@engine/base/warm/listen';
import { answerForHook } from '@engine/features/agents/warm-hook';
import { sessionRecords } from '@engine/features/usage/usage-log';
import { bullets, testMachine } from '@engine/testing/machine';
import { bin } from '../testing/command-line';
import { writeFiles } from '../testing/folders';
import { project, rootNote } from './testing/agent-session';
import { eventually, leaseOf, promptHook, startHolder, startServer } from './testing/warm-server';

const isWindows = process.platform === 'win32';
const correction = 'From now on, always use pnpm.';
const usualDeadline = { env: { MEMDESK_HOOK_WAIT_MS: '' } };
const from = (by, words) => ({ by, text: expect.stringContaining(words) });
const deliveries = (machine, session = 'one') =>
  sessionRecords(machine.context, { agent: 'claude', session });
const proposals = async (machine) =>
  (await machine.run('review.list', {})).items.filter(({ origin }) => origin === 'capture');

async function machineWithRule(rule = 'Sign commits.') {
  const machine = testMachine();
  return { machine, folder: await machine.drive('personal', rootNote(rule)) };
}

describe('a hook beside a server', () => {
  it('gets the answer that it would give itself, with each rule once and each lesson once', async () => {
    const { machine, folder } = await machineWithRule();
    writeFiles(folder, { 'hosts.md': bullets('Grafana is on port 3030.') });
    await startHolder(machine);
    const alone = await promptHook(machine, 'grafana', {
      session: 'two',
      env: { MEMDESK_HOOK_WAIT_MS: '0' },
    });
    expect(alone).toEqual(from('hook', '3030'));
    expect(await promptHook(machine, 'grafana')).toEqual({ ...alone, by: 'server' });
    expect(await promptHook(machine, 'grafana')).toEqual({ text: '', by: 'server' });
    const longerThanSocketBuffer = `grafana\n${'.'.repeat(600_000)}`;
    expect(await promptHook(machine, longerThanSocketBuffer, { session: 'three' })).toEqual(
      from('server', '3030'),
    );
    expect(await promptHook(machine, correction)).toEqual(from('server', '`remember`'));
    expect(await proposals(machine)).toHaveLength(1);
  });

  it('is answered for its own folder and environment, and not for the server’s', async () => {
    const { machine, folder } = await machineWithRule();
    const cwd = project(machine, 'shop');
    writeFiles(
      folder,
      rootNote('Sign commits.', 'Use tabs. [scope: project; project: example.com/acme/shop]'),
    );
    const config = writeFiles(path.join(machine.root, 'config'), { 'CLAUDE.md': '- Sign commits.\n' });
    await startHolder(machine, { env: { MEMDESK_DISABLE_RECALL: '1', CLAUDE_CONFIG_DIR: config } });
    let session = 0;
    const rules = async (options) => {
      const { text, by } = await promptHook(machine, 'go on', { session: `s${++session}`, ...options });
      return [by, ...(text.match(/^- .*/gm) ?? []).sort()];
    };
    expect(await rules({})).toEqual(['server', '- Sign commits.']);
    expect(await rules({ cwd })).toEqual(['server', '- Sign commits.', '- Use tabs.']);
    expect(await rules({ cwd, env: { CLAUDE_CONFIG_DIR: config } })).toEqual(['server', '- Use tabs.']);
    expect(await rules({ cwd, env: { CLAUDE_CONFIG_DIR: '../config' } })).toEqual(['hook', '- Use tabs.']);
    expect(await rules({ env: { MEMDESK_DISABLE_RECALL: '1' } })).toEqual(['server']);
    expect(await rules({ env: { MEMDESK_MACHINE: 'other' } })).toEqual(['hook', '- Sign commits.']);
  });

  it.skipIf(isWindows)(
    'answers by itself while the server is frozen, which then sees what changed',
    async () => {
      const { machine, folder } = await machineWithRule();
      const notes = Array.from({ length: 120 }, (_, index) => [
        `hosts/${index}.md`,
        bullets(`Host ${index} is up.`),
      ]);
      writeFiles(folder, Object.fromEntries(notes));
      const { child } = await startHolder(machine);
      for (const session of ['a', 'b', 'c']) await promptHook(machine, 'go on', { session });

      child.kill('SIGSTOP');
      writeFiles(folder, rootNote('Squash commits.'));
      const { text, by } = await promptHook(machine, correction, usualDeadline);
      expect([by, text.match(/^- .*/gm)]).toEqual(['hook', ['- Squash commits.']]);
      child.kill('SIGCONT');

      fs.appendFileSync(path.join(folder, 'hosts/7.md'), bullets('Grafana is on port 3030.'));
      const after = await promptHook(machine, 'grafana', { session: 'two' });
      expect([after.by, after.text.match(/^- .*/gm)]).toEqual([
        'server',
        ['- Squash commits.', '- Grafana is on port 3030.'],
      ]);
      expect(deliveries(machine)).toHaveLength(1);
      expect(await proposals(machine)).toHaveLength(1);
    },
  );

  it('takes no late answer, which marks nothing as delivered and leaves one lesson', async () => {
    const { machine } = await machineWithRule();
    const killed = await startHolder(machine);
    await killed.kill();
    let request;
    const slow = await listen(machine.context.home, (given) => new Promise(() => (request = given)));
    onTestFinished(slow.close);
    fs.writeFileSync(killed.lease.file, JSON.stringify(slow.lease));

    const answer = await promptHook(machine, correction, { env: { MEMDESK_HOOK_WAIT_MS: '3000' } });
    expect(answer).toEqual(from('hook', 'Sign commits.'));
    expect(answer.text).toContain('`remember`');
    expect(await proposals(machine)).toEqual([]);

    const input = JSON.stringify({ ...JSON.parse(request.input), session_id: 'late' });
    const late = await answerForHook(machine.context, { ...request, input });
    expect(late.answer.output).toContain('Sign commits.');
    expect(deliveries(machine, 'late')).toEqual([]);
    expect(await proposals(machine)).toHaveLength(1);
  });

  it('follows the lease from a killed server to the next, and the last one leaves nothing behind', async () => {
    const { machine } = await machineWithRule();
    const first = await startHolder(machine);
    await first.kill();
    expect(await promptHook(machine, correction)).toEqual(from('hook', 'Sign commits.'));
    expect(await proposals(machine)).toHaveLength(1);

    const second = await startHolder(machine);
    const third = startServer(machine);
    expect((await promptHook(machine, 'go on')).by).toBe('server');
    await second.kill();
    await leaseOf(machine, third);
    expect(await promptHook(machine, 'go on', { session: 'two' })).toEqual(from('server', 'Sign commits.'));
    await third.quit();
    expect(fs.readdirSync(path.dirname(first.lease.file))).toEqual([]);
  });

  it('never asks a server of another build, which does not keep the lease from a new one', async () => {
    const { machine } = await machineWithRule();
    const built = (name) => fs.readFileSync(path.join(path.dirname(bin), name), 'utf8');
    const current = await startHolder(machine);
    await current.quit();
    const [build] = path.basename(current.lease.file).split('@');
    const older = writeFiles(path.join(machine.root, 'older'), {
      'memdesk.cjs': built('memdesk.cjs'),
      'mcp.cjs': `${built('mcp.cjs').replaceAll(build, 'older')}// older\n`,
    });
    await startHolder(machine, { program: path.join(older, 'memdesk.cjs') });
    expect(await promptHook(machine, 'go on')).toEqual(from('hook', 'Sign commits.'));
    await startHolder(machine);
    expect((await promptHook(machine, 'go on')).by).toBe('server');
  });

  it.skipIf(isWindows)('reaches a private socket when the home’s path is too long for one', async () => {
    const machine = testMachine('long'.repeat(30));
    machine.env.MEMDESK_MACHINE = 'laptop';
    await machine.drive('personal', rootNote('Sign commits.'));
    const { lease, quit } = await startHolder(machine);
    expect(await promptHook(machine, 'go on')).toEqual(from('server', 'Sign commits.'));
    const modes = [path.dirname(lease.address), lease.file].map((each) => fs.statSync(each).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600]);
    await quit();
    await eventually(() => !fs.existsSync(path.dirname(lease.address)));
  });
});
