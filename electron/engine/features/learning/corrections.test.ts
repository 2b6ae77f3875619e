import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { bullets } from '@engine/testing/machine';
import { testModels, turnOnMeaning } from '@engine/testing/meaning';
import { readText, writeFiles } from '../../../testing/folders';
import { learner, rulesNote } from './testing/learner';

const caller = { agent: 'codex', session: 'abc' };
const lesson = 'Use pnpm, not npm.';
const topic = (description, body) =>
  `---\nname: packages\ndescription: ${description}\ntype: feedback\n---\n\n${body}\n`;

/** A project whose memory Claude Code keeps in these files. */
async function withClaudeMemory(files, personal = {}) {
  const machine = await learner(personal);
  const cwd = machine.project('shop');
  const folder = path.join(machine.home, '.claude/projects', cwd.replace(/[^A-Za-z0-9]/g, '-'));
  writeFiles(folder, { 'one.jsonl': `${JSON.stringify({ type: 'user', cwd, sessionId: 'one' })}\n` });
  const store = writeFiles(path.join(folder, 'memory'), files);
  await machine.run('drives.add', { path: store, name: 'claude' });
  const given = async (agent) => (await machine.run('agents.context', { cwd, agent })).text;
  return { ...machine, cwd, store, given };
}

describe('a correction', () => {
  it('waits as one item in an agent’s folder, while every agent is given the newer words', async () => {
    const machine = await withClaudeMemory({ 'MEMORY.md': bullets('Always use npm, not pnpm.') });
    const { remember, run, items, given, cwd, store } = machine;
    const { status, item } = await remember(lesson, { cwd, caller });
    expect([status, (await items()).length]).toEqual(['pending', 1]);
    expect(readText(store, 'MEMORY.md')).toContain('Always use npm');
    for (const agent of ['codex', 'claude']) {
      expect(await given(agent)).toMatch(/^- Use pnpm, not npm\.\n.*wins over “Always use npm/m);
      expect(await given(agent)).not.toMatch(/^- Always use npm/m);
    }
    const page = await run('agentTools.recall', { query: 'npm', cwd, caller, offset: 0 });
    expect(page.entries.map(({ text }) => text)).toEqual([lesson]);

    await run('review.discard', { ids: [item] });
    expect(await given('codex')).toMatch(/^- Always use npm/m);
    expect(await given('codex')).not.toContain(lesson);
  });

  it('is only told of under ask', async () => {
    const { remember, run, given, cwd } = await withClaudeMemory({ 'MEMORY.md': bullets('Always use npm.') });
    await run('drives.set', { name: 'personal', writes: 'ask' });
    await remember(lesson, { cwd, caller });
    expect(await given('codex')).toMatch(/^- Always use npm\.\n.*disputed/m);
    expect(await given('codex')).not.toContain('pnpm');
  });

  it('takes the old rule out of a topic’s title, text and index line', async () => {
    const reason =
      '**Why:** The deploy script reads package-lock.json. It broke once. Nobody saw it. That took a day.';
    const { remember, run, cwd, store } = await withClaudeMemory({
      'MEMORY.md': bullets('[Packages](packages.md) — Always use npm'),
      'packages.md': topic('Always use npm', `Always use npm.\n\n${reason}`),
    });
    await run('review.accept', { ids: [(await remember(lesson, { cwd, caller })).item] });
    expect(readText(store, 'packages.md')).toContain(lesson);
    expect(readText(store, 'packages.md') + readText(store, 'MEMORY.md')).not.toContain('Always use npm');
  });

  it('takes the sentences that spell out the old rule, and its reason, with it', async () => {
    const body = 'Do not use mocks in tests. Start a real database instead.\n\n**Why:** A mock hid a bug.';
    const { remember, cwd } = await withClaudeMemory({
      'MEMORY.md': '',
      'mocks.md': topic('No mocks', body),
    });
    const text = 'Use mocks in tests.';
    expect(await remember(text, { cwd, caller })).toMatchObject({ status: 'pending', entry: { text } });
  });

  it('is written at once in Memdesk’s own drives, and proposed for an instruction file', async () => {
    const { remember, run, drive, project, texts } = await learner(rulesNote('Always use npm.'));
    const cwd = project('shop', { 'AGENTS.md': '# Shop\n\n- Always use npm.\n- Be brief.\n' });
    await drive('work');
    await run('drives.set', { name: 'work', appliesTo: ['acme'] });
    await run('drives.add', { path: cwd, name: 'files', format: 'instructions' });
    expect(await remember(lesson, { cwd })).toMatchObject({
      status: 'updated',
      entry: { drive: 'personal' },
      corrected: [{ entry: { drive: 'files' }, isPending: true }],
    });
    expect(await texts({ drive: 'work' })).toEqual([]);
    const { items } = await run('review.list', { drive: 'files' });
    await run('review.accept', { ids: items.map(({ id }) => id) });
    expect(readText(cwd, 'AGENTS.md')).toBe(`# Shop\n\n- ${lesson}\n- Be brief.\n`);
  });

  it('tells an agent nothing else of an instruction file that it is not given', async () => {
    const { remember, run, project } = await learner();
    const cwd = project('shop', { 'AGENTS.md': '# Merger\n\n- Always use npm. [source: board-minutes]\n' });
    await run('drives.add', { path: cwd, name: 'files', format: 'instructions' });
    const answer = await remember(lesson, { cwd, caller });
    expect(answer).toMatchObject({
      status: 'pending',
      entry: { drive: 'files', text: lesson },
      replaced: null,
    });
    expect(JSON.stringify(answer)).not.toMatch(/Merger|board-minutes|Always/);
  });

  it('proposes to change only its own sentence of a longer entry', async () => {
    const { remember, texts } = await learner(rulesNote('Indent with tabs. Wrap at 100 columns.'));
    expect(await remember('Indent with spaces.')).toMatchObject({
      status: 'pending',
      entry: { text: 'Indent with spaces. Wrap at 100 columns.' },
    });
    expect(await texts()).toEqual(['Indent with tabs. Wrap at 100 columns.']);
  });

  it('that the user typed goes to the old rule, and an agent’s opposite neither removes nor outranks it', async () => {
    const { say, remember, items, given, cwd } = await withClaudeMemory({
      'MEMORY.md': bullets('Always use npm.'),
    });
    const quote = 'From now on, use pnpm instead of npm.';
    await say(quote, { cwd });
    const { entry } = await remember('Use yarn instead of npm.', { cwd, caller });
    expect(entry.verification).toBe('unverified');
    expect(await items()).toContainEqual(
      expect.objectContaining({ drive: 'claude', origin: 'capture', quote }),
    );
    expect(await given('codex')).toContain('pnpm');
    expect(await given('codex')).not.toContain('yarn');
  });

  it('needs to name the subject of a fact that stands under one', async () => {
    const { remember } = await learner({ 'billing.md': `# Billing\n\n${bullets('Runs on port 8080.')}` });
    const dryRun = true;
    expect(await remember('Runs on port 9090.', { dryRun })).toMatchObject({
      status: 'saved',
      related: [{ text: 'Runs on port 8080.' }],
    });
    expect((await remember('Billing runs on port 9090.', { dryRun })).status).toBe('updated');
  });
});

describe('neighbours', () => {
  it('of a waiting lesson are those that it would not replace', async () => {
    const old = 'Never put credits or a co-author trailer in commit messages.';
    const { say, run, items } = await learner(rulesNote(old, 'Always use yarn.'));
    await say('Always put a release trailer in commit messages. Always use pnpm.');
    const shown = {};
    for (const { id, drive, changes } of await items()) {
      const { neighbours } = await run('learning.itemNeighbours', { id, drive });
      shown[changes[0].op] = neighbours.map(({ entry }) => entry.text);
    }
    expect(shown).toEqual({ add: [old], edit: [] });
  });

  it('are found across the drives that apply together, by the inspector, Stale and a dream', async () => {
    const { run, drive, entry, items } = await learner(rulesNote('Indent with tabs. [added: 2025-01-01]'));
    const elsewhere = 'Indent with tabs, always. [scope: project] [project: github.com/acme/blog]';
    await drive('laptop', rulesNote('Indent with spaces. [added: 2025-06-01]', elsewhere));
    const { id } = await entry('with tabs.');
    const { neighbours } = await run('learning.neighbours', { id });
    expect(neighbours).toContainEqual({ entry: await entry('spaces'), relation: 'contradicts' });
    expect((await run('stale.list', {})).entries.map((stale) => stale.id)).toEqual([id]);
    await run('dreams.run', {});
    expect(await items()).toMatchObject([{ drive: 'personal', changes: [{ op: 'forget', before: { id } }] }]);
  });

  it('are looked up in Review without reading the items that are about something else', async () => {
    const { say, items, context } = await learner();
    await say('From now on, always sign your commits.');
    await say('From now on, never edit generated files.');
    const unrelated = (await items()).find(({ quote }) => quote.includes('sign'));
    const file = path.join(context.home, 'proposals', `${unrelated.id}.json`);
    // Reading a damaged file would set it aside.
    fs.writeFileSync(file, 'damaged');
    await say('From now on, never edit generated files.', { session: 'two' });
    expect(fs.readFileSync(file, 'utf8')).toBe('damaged');
    expect(await items()).toHaveLength(1);
  });

  it.skipIf(!testModels)('include an entry in other words by meaning, and leave it as it is', async () => {
    const old = 'Keep answers concise.';
    const machine = await learner(rulesNote(old, 'Sign your commits.', 'Never edit generated files.'));
    await turnOnMeaning(machine);
    const { status, related } = await machine.remember('Give the user lengthy, detailed explanations.');
    expect([status, related[0].text]).toEqual(['saved', old]);
  });
});
