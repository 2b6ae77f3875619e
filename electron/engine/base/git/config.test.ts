import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { git, temporaryFolder, writeFiles } from '../../../testing/folders';
import { readConfig } from './config';
import { parseConfig } from './config-format';
import { matchesGlob } from './glob';
import { withoutIgnored } from './ignored';
import { initRepository } from './init';
import { committedRepository, gitIn } from './testing/repositories';

afterEach(() => vi.unstubAllEnvs());

describe('git configuration', () => {
  it('is parsed as git parses it', () => {
    const config = [
      '\ufeff# comment',
      '[User]',
      '  Name = " Ada \\"A\\"" B ; comment',
      '[core] autocrlf = input',
      '  long = one\\',
      'two # [not] a = section',
      '[remote "Or\\"igin"]',
      'url=a\\\\b',
      'empty =',
    ].join('\r\n');
    const listed = git(writeFiles(temporaryFolder(), { config }), 'config', '--file=config', '--list');
    expect(parseConfig(config).map((setting) => setting.join('='))).toEqual(listed.split('\n'));
  });

  it("layers the repository's over the user's, with the includes that apply", () => {
    const repo = committedRepository();
    const home = writeFiles(temporaryFolder('home'), {
      '.gitconfig': `[user]\nname = Home\nemail = home@example.com
        [includeIf "gitdir:${path.basename(repo.dir)}/"]\npath = ~/work\n[includeIf "gitdir:/other/"]\npath = other`,
      work: '[user]\nemail = work@example.com',
      other: '[user]\nemail = other@example.com',
    });
    gitIn(repo, 'config', 'user.name', 'Local');
    vi.stubEnv('HOME', home);
    expect(readConfig(repo).get('user.name')).toBe('Local');
    expect(readConfig(repo).get('user.email')).toBe('work@example.com');
  });

  it('is the same for side histories, unless an include depends on where one is', async () => {
    const home = writeFiles(temporaryFolder('home'), { work: '[user]\nemail = work@example.com' });
    const repos = ['acme', 'own'].map((name) => ({ dir: home, gitdir: path.join(home, name), side: true }));
    for (const repo of repos) await initRepository(repo);
    vi.stubEnv('HOME', home);
    const emailsWith = (config) => {
      writeFiles(home, { '.gitconfig': `[user]\nemail = home@example.com\n${config}` });
      return repos.map((repo) => readConfig(repo).get('user.email'));
    };
    expect(emailsWith('')).toEqual(['home@example.com', 'home@example.com']);
    expect(emailsWith('[includeIf "gitdir:acme"]\npath = work')).toEqual([
      'work@example.com',
      'home@example.com',
    ]);
  });

  it('survives a file that includes itself', () => {
    const repo = committedRepository();
    writeFiles(repo.gitdir, { config: '[include]\npath = config\npath = config\n[user]\nname = Loop' });
    expect(readConfig(repo).get('user.name')).toBe('Loop');
  });
});

describe('wildcards', () => {
  it.each([
    ['*.md', 'a/b.md', false],
    ['a/**/b', 'a/b', true],
    ['a/**/b', 'a/x/y/b', true],
    ['a/**/b', 'a/xb', false],
    ['[!a-c]?', 'dé', true],
    ['\\*', 'a', false],
    [`${'*a'.repeat(40)}b`, 'a'.repeat(200), false],
  ])('%s against %s is %s', (pattern, file, expected) => {
    expect(matchesGlob(pattern, file)).toBe(expected);
  });
});

describe.each(['with', 'without'])('%s git installed', (installed) => {
  function userWith(files) {
    const env = { HOME: writeFiles(temporaryFolder('home'), files), GIT_CONFIG_NOSYSTEM: '1' };
    if (installed === 'without') vi.stubEnv('PATH', '');
    return env;
  }

  it.each(['hasconfig:remote.*.url:https://work.example/**', 'onbranch:team/'])(
    'includeIf %s applies',
    (condition) => {
      const [repo, other] = [committedRepository(), committedRepository()];
      gitIn(repo, 'remote', 'add', 'origin', 'https://work.example/acme/memory.git');
      gitIn(repo, 'checkout', '-qb', 'team/notes');
      const env = userWith({
        '.gitconfig': `[user]\nemail = home@example.com\n[includeIf "${condition}"]\npath = work`,
        work: '[user]\nemail = work@example.com',
      });
      expect(readConfig(repo, env).get('user.email')).toBe('work@example.com');
      expect(readConfig(other, env).get('user.email')).toBe('home@example.com');
      writeFiles(env.HOME, { work: '[user]\nemail = new@example.com' });
      expect(readConfig(repo, env).get('user.email')).toBe('new@example.com');
    },
  );

  it.each([
    { '.config/git/ignore': '*.local.md\n' },
    {
      '.gitconfig': '[core]\nexcludesFile = ~/ignore',
      ignore: '*.local.md',
      '.config/git/ignore': 'kept.md',
    },
  ])('the ignore file of the user applies, below those of the repository', async (files) => {
    const repo = committedRepository({ '.gitignore': '!shared.local.md\ndrafts/\n' });
    const names = ['me.local.md', 'a/é.local.md', 'shared.local.md', 'drafts/x.md', 'kept.md', ':odd.md'];
    expect(await withoutIgnored(repo, names, userWith(files))).toEqual([
      'shared.local.md',
      'kept.md',
      ':odd.md',
    ]);
  });
});
