import os from 'node:os';
import { conditionsOf, headText, isInclude, localFiles, readSettings, userFiles } from './config-files';
import type { ConfigSetting } from './config-format';
import type { Repository } from './repository';
import { runGitSync } from './run-git';

export { expandHome, isEnabled, userGitFolder } from './config-files';

/** The last value of each setting. */
export type GitConfig = Map<string, string>;

interface Settings {
  all: ConfigSetting[];
  /** Without the repository's own, which must not choose a program to run. */
  user: ConfigSetting[];
}

/** What git said, with everything that it depended on. */
interface Answer {
  inputs: string;
  settings: Settings;
}

const timeoutMs = 10_000;
/** The last for each repository. */
const answers = new Map<string, Answer>();
let sideAnswer: Answer | undefined;

function isConditional([name]: ConfigSetting): boolean {
  return name.startsWith('includeif.');
}

/** Null when git is missing or gives no answer. */
function listSettings(repo: Repository, env: NodeJS.ProcessEnv): Settings | null {
  const options = { env, variables: { GIT_DIR: repo.gitdir }, timeoutMs };
  const { ending, out } = runGitSync(['config', '--list', '--show-scope', '-z'], options);
  if (ending !== 'succeeded') return null;
  const settings: Settings = { all: [], user: [] };
  for (const [, scope, name = '', value = 'true'] of out.matchAll(/(\w+)\0([^\n\0]+)(?:\n([^\0]*))?\0/g)) {
    settings.all.push([name, value]);
    if (scope !== 'local' && scope !== 'worktree') settings.user.push([name, value]);
  }
  return settings;
}

/**
 * Git decides which files and includes apply. It is asked again only when one of them may have changed. Side histories
 * are many and start with the same settings, so they share an answer unless it depends on where they are.
 */
function settingsOf(repo: Repository, env: NodeJS.ProcessEnv): Settings {
  const files = [...userFiles(env), ...localFiles(repo)];
  const variables = Object.entries(env).filter(([name]) => /^(GIT_CONFIG|HOME$|PATH$)/.test(name));
  const written = readSettings(files, env, () => true);
  const inputs = JSON.stringify([userFiles(env), variables, headText(repo), written]);
  const own = answers.get(repo.gitdir);
  if (own?.inputs === inputs) return own.settings;
  if (repo.side && sideAnswer?.inputs === inputs) return sideAnswer.settings;

  const settings = listSettings(repo, env);
  if (settings) answers.set(repo.gitdir, { inputs, settings });
  if (settings && repo.side && !settings.all.some(isConditional)) sideAnswer = { inputs, settings };
  const read = (chosen: string[]): ConfigSetting[] => readSettings(chosen, env, conditionsOf(repo, env));
  return settings ?? { all: read(files), user: read(userFiles(env)) };
}

export function readLocalConfig(repo: Repository): GitConfig {
  return new Map(readSettings(localFiles(repo), process.env, conditionsOf(repo, process.env)));
}

/** The system's, the user's and the repository's settings, as git sees them. */
export function readConfig(repo: Repository, env: NodeJS.ProcessEnv = process.env): GitConfig {
  return new Map(settingsOf(repo, env).all);
}

/** Without the repository's own settings, which must not choose a program to run. */
export function readUserConfig(repo: Repository, env: NodeJS.ProcessEnv): GitConfig {
  return new Map(settingsOf(repo, env).user);
}

/**
 * An environment in which git has the user's settings for this repository, wherever it runs. Transfers and credential
 * helpers run outside the repository, where no `includeIf` would match.
 */
export function withUserConfig(repo: Repository, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { user } = settingsOf(repo, env);
  if (!user.some(isConditional)) return env;
  const settings = user.filter(([name]) => !isInclude(name));
  const result: NodeJS.ProcessEnv = {
    ...env,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: os.devNull,
    GIT_CONFIG_COUNT: String(settings.length),
  };
  settings.forEach(([name, value], index) => {
    result[`GIT_CONFIG_KEY_${index}`] = name;
    result[`GIT_CONFIG_VALUE_${index}`] = value;
  });
  return result;
}
