import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { openEngine } from '@engine/app/engine';
import { bullets } from '@engine/testing/machine';
import { commitAll, git, temporaryFolder, writeFiles } from '../../../testing/folders';
import { account } from '../sync/testing/git-server';
import { pushWithGit, testRemote } from '../sync/testing/remotes';
import { branchOf } from './slots';
import { everythingOn, linkMachine } from './testing/linked-machines';

const notes = (...texts) => ({ 'MEMORY.md': bullets(...texts) });

describe('what the link carries', () => {
  it('shows what will go by owner, and sends nothing of what stays out', async () => {
    const [remote, laptop] = [await testRemote(), linkMachine('laptop')];
    await laptop.drive('personal', notes('Answer briefly.'));
    await laptop.drive('job', notes('Bill the walrus account.'));
    await laptop.run('drives.set', {
      name: 'job',
      appliesTo: [path.join(laptop.root, 'job'), 'example.com/acme'],
    });
    await laptop.drive('diary', notes('The walrus has a remote.'));
    await laptop.run('sync.setRemote', { drive: 'diary', url: (await testRemote()).address });
    await laptop.run('sample.add', {});
    writeFiles(laptop.home, {
      '.claude/CLAUDE.md': bullets('Spell in British English.'),
      '.claude/settings.json': '{"walrus":1}',
    });
    const blog = laptop.project('me/blog', notes('Keep posts short.'));
    writeFiles(blog.folder, {
      'CLAUDE.md': bullets('Always greet the walrus.'),
      '.claude/agent-memory/a/MEMORY.md': bullets('A walrus.'),
    });
    laptop.project('acme/shop', notes('Feed the walrus.'));
    laptop.project('globex/till', notes('Wash the walrus.'));
    await laptop.run('drives.addAll', {});

    const { groups } = await laptop.run('link.preview', { url: remote.address, except: ['globex'] });
    const shown = groups.map(({ owner, items }) => [
      owner,
      items.filter(({ state }) => state !== 'never').map(({ name, state }) => `${name} ${state}`),
    ]);
    expect(shown).toEqual([
      [null, ['personal carried', 'job limited', 'my-instructions carried']],
      ['example.com/acme', ['shop-claude limited']],
      ['example.com/globex', ['till-claude left-out']],
      ['example.com/me', ['blog-claude carried']],
    ]);
    expect(everythingOn(remote)).toBe('');
    await expect(laptop.link(remote, { except: ['glob'] })).rejects.toMatchObject({ code: 'not-found' });

    const { drives } = await laptop.link(remote, { except: ['globex'] });
    expect(drives.map(({ name }) => name).sort()).toEqual(['blog-claude', 'my-instructions', 'personal']);
    expect(everythingOn(remote)).toMatch(/Keep posts short/);
    expect(everythingOn(remote)).not.toMatch(/walrus|acme|globex|job|diary/);
    expect(everythingOn(remote)).not.toContain(laptop.root);
    git(remote.bare, 'fsck', '--strict');
  });

  it('lets later drives join, and holds a new owner until the user decides', async () => {
    const [remote, laptop, desktop] = [await testRemote(), linkMachine('laptop'), linkMachine('desktop')];
    laptop.project('me/blog', notes('Keep posts short.'));
    await laptop.link(remote);
    await laptop.drive('recipes', notes('Salt the water.'));
    laptop.project('me/game', notes('Never resize sprites.'));
    laptop.project('acme/shop', notes('Feed the walrus.'));
    await laptop.sync();
    desktop.project('me/site', notes('Use plain HTML.'));
    desktop.project('acme/till', notes('Wash the walrus.'));
    await desktop.link(remote);
    for (const text of ['Salt the water', 'sprites', 'plain HTML'])
      expect(everythingOn(remote)).toContain(text);
    expect(everythingOn(remote)).not.toMatch(/walrus|acme/);
    expect(await laptop.states()).toMatchObject({ 'shop-claude': 'waiting' });

    expect(await laptop.run('sync.status', {})).toMatchObject({ waitingOwners: ['example.com/acme'] });
    await laptop.run('link.choose', { include: ['example.com/acme'] });
    for (const machine of [laptop, desktop]) await machine.sync();
    expect(everythingOn(remote)).toMatch(/Wash the walrus/);
  });

  it('stops a drive that is limited later, and carries a chosen one with its reach', async () => {
    const [remote, laptop, desktop] = [await testRemote(), linkMachine('laptop'), linkMachine('desktop')];
    await laptop.drive('job', notes('Stand up at nine.'));
    await laptop.link(remote);
    await laptop.run('drives.set', { name: 'job', appliesTo: [laptop.work] });
    await laptop.run('entries.add', { text: 'The walrus is billed monthly.', drive: 'job' });
    await laptop.run('sync.run', { drive: 'job' });
    expect(everythingOn(remote)).not.toMatch(/walrus/);

    await laptop.link(remote, { include: ['job'] });
    const { drives } = await desktop.link(remote);
    expect(await desktop.texts()).toContain('The walrus is billed monthly.');
    expect(drives).toMatchObject([{ name: 'job', appliesTo: [drives[0].path] }]);
    expect(everythingOn(remote)).not.toContain(laptop.work);
  });

  it('leaves out a project whose folder, or a part of it, is within a reach', async () => {
    const [remote, laptop] = [await testRemote(), linkMachine('laptop')];
    const [whole, part] = ['me/client', 'me/mixed'].map(
      (name) => laptop.project(name, notes('Feed the walrus.')).folder,
    );
    laptop.project('me/blog', notes('Keep posts short.'));
    await laptop.drive('job');
    await laptop.run('drives.set', {
      name: 'job',
      appliesTo: [whole, writeFiles(path.join(part, 'paid'), { a: '' })],
    });
    await laptop.link(remote);
    expect(everythingOn(remote)).toMatch(/posts/);
    expect(everythingOn(remote)).not.toMatch(/walrus|client|mixed/);
  });

  it('asks before an imported file goes, and writes it on no other machine', async () => {
    const [remote, laptop, desktop] = [await testRemote(), linkMachine('laptop'), linkMachine('desktop')];
    const imports = {
      '.claude/CLAUDE.md': '@STYLE.md\n@~/notes/work.md\n',
      '.claude/STYLE.md': bullets('Never shout.'),
    };
    writeFiles(laptop.home, { ...imports, 'notes/work.md': bullets('Always feed the walrus.') });
    await laptop.run('drives.addAll', {});
    await expect(laptop.link(remote)).rejects.toThrow(/notes\/work.md/);
    expect(everythingOn(remote)).not.toMatch(/walrus/);
    await laptop.run('sync.confirm', {});
    await laptop.sync();
    await desktop.link(remote);
    for (const machine of [desktop, laptop]) await machine.sync();
    expect(await desktop.texts()).toEqual(['Never shout.']);
    expect(laptop.read('notes/work.md')).toContain('walrus');
  });

  it('asks before a personal drive names a project that stays out', async () => {
    const [remote, laptop] = [await testRemote(), linkMachine('laptop')];
    const personal = await laptop.drive('personal');
    await laptop.link(remote, { except: ['example.com/acme'] });
    writeFiles(personal, { 'work.md': bullets('Deploy on Mondays. [project: example.com/acme/shop]') });
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'unconfirmed' });
    expect(everythingOn(remote)).not.toMatch(/acme/);
    expect((await laptop.run('link.status', {})).questions).toMatchObject([
      { drive: 'personal', topics: [{ kind: 'project', name: 'example.com/acme/shop' }] },
    ]);
    await laptop.run('sync.confirm', {});
    await laptop.sync();
    expect(everythingOn(remote)).toMatch(/Mondays/);
  });

  it('stops only the drive that holds a secret, without naming it, until that is erased', async () => {
    const [remote, laptop] = [await testRemote(), linkMachine('laptop')];
    const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
    laptop.project('me/blog', notes('Keep posts short.'));
    laptop.project(
      'me/game',
      notes('Never resize sprites.', `${'It is a long story. '.repeat(20)}The token is ${token}`),
    );
    await expect(laptop.link(remote)).rejects.toMatchObject({ code: 'secret' });
    expect(everythingOn(remote)).toMatch(/posts/);
    expect(everythingOn(remote)).not.toMatch(/game/);
    const [{ secrets }] = (await laptop.run('sync.status', { drive: 'game-claude' })).drives;
    expect(secrets[0].text).toMatch(/^….*The token is \[redacted]$/);
    await laptop.run('erase', { ids: [secrets[0].id] });
    await laptop.sync();
    expect(everythingOn(remote)).toMatch(/sprites/);
    expect(everythingOn(remote)).not.toContain(token);
  });
});

describe('the remote', () => {
  it('is refused when it holds something else, or a newer layout', async () => {
    const [remote, laptop] = [await testRemote(), linkMachine('laptop')];
    pushWithGit(remote, { 'package.json': '{}' });
    await expect(laptop.link(remote)).rejects.toMatchObject({ code: 'unconfirmed' });
    expect((await laptop.run('link.status', {})).url).toBeNull();
    await laptop.link(remote, { anyway: true });
    editBranch(remote, 'memdesk', { 'link.json': '{"version": 2}' });
    await expect(laptop.sync()).rejects.toThrow(/newer Memdesk/);
  });

  it('can name no path', async () => {
    const [remote, laptop, desktop] = [await testRemote(), linkMachine('laptop'), linkMachine('desktop')];
    writeFiles(laptop.home, { '.claude/CLAUDE.md': bullets('Spell in British English.') });
    await laptop.link(remote);
    const strangers = ['.bashrc', '.claude/settings.json', '.claude/commands/go.md', 'code/app/README.md'];
    const rule = '.claude/rules/web/css.md';
    const [{ id }] = await laptop.items();
    editBranch(
      remote,
      id,
      Object.fromEntries([...strangers, rule].map((file) => [file, bullets('Never nest.')])),
    );
    const slots = [
      { kind: 'personal', name: '../../../outside', agent: null, project: null },
      { kind: 'agent', name: '../../../outside', agent: 'claude', project: null },
      { kind: 'agent', name: null, agent: 'claude', project: 'example.com/../../outside/..' },
      { kind: 'agent', name: null, agent: 'claude', project: desktop.work },
    ];
    const index = JSON.parse(git(remote.bare, 'show', 'memdesk:link.json'));
    index.drives.push(...slots.map((slot) => ({ slot, branch: branchOf(slot), path: desktop.work })));
    for (const slot of slots) git(remote.bare, 'branch', branchOf(slot), id);
    editBranch(remote, 'memdesk', { 'link.json': JSON.stringify(index) });

    await desktop.link(remote);
    const files = fs.readdirSync(desktop.root, { recursive: true, encoding: 'utf8' });
    const written = files.filter(
      (file) => !file.startsWith('home/memdesk') && fs.statSync(path.join(desktop.root, file)).isFile(),
    );
    expect(written.sort()).toEqual(['home/.claude/CLAUDE.md', `home/${rule}`, 'home/.keep', 'work/.keep']);
    await desktop.sync();
    expect((await desktop.sync()).every(({ sent }) => sent === 0)).toBe(true);
  });

  it('takes a new token while it carries no drive', async () => {
    const [remote, laptop] = [await testRemote('http'), linkMachine('laptop')];
    await laptop.link(remote);
    const restarted = openEngine(laptop.env);
    await expect(restarted.run('sync.run', {})).rejects.toMatchObject({ code: 'remote' });
    await expect(restarted.run('link.signIn', { ...account, token: 'wrong' })).rejects.toThrow(
      /sign|accept/i,
    );
    expect(await restarted.run('link.status', {})).toMatchObject({ needsToken: true, groups: [] });
    await restarted.run('link.signIn', account);
    await restarted.run('sync.run', {});
    expect(await restarted.run('link.status', {})).toMatchObject({ needsToken: false, error: null });
  });

  it('is asked once when nothing has changed, and is one state when it is down', async () => {
    const [remote, laptop, desktop] = [
      await testRemote('http'),
      linkMachine('laptop'),
      linkMachine('desktop'),
    ];
    for (const name of ['blog', 'game', 'site']) laptop.project(`me/${name}`, notes(`Test the ${name}.`));
    await laptop.link(remote);
    await desktop.link(remote);
    await laptop.sync();
    const requests = [];
    remote.server.fault = (request) => void requests.push(request.url);
    await laptop.sync();
    expect(requests).toHaveLength(1);
    expect((await laptop.run('link.status', {})).machines).toMatchObject([
      { name: 'laptop', isThis: true },
      { name: 'desktop' },
    ]);

    remote.server.stop();
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'remote' });
    expect((await laptop.run('sync.status', {})).drives.map(({ state }) => state)).toEqual(
      Array(3).fill('offline'),
    );
  });
});

/** Somebody commits to one branch with real git. */
function editBranch({ bare }, branch, files) {
  const folder = temporaryFolder('clone');
  git(folder, 'clone', '-q', '--template=', '-b', branch, bare, '.');
  git(commitAll(writeFiles(folder, files)), 'push', '-q', 'origin', 'HEAD');
}
