import * as z from 'zod/mini';
import type { ResultOf } from '@shared/api/command-table';
import { MemdeskError, toErrorBody } from '@shared/api/errors';
import { parseJson } from '@shared/formats/parse-json';
import type { Context } from '@engine/base/context/context';
import type { Address } from '@engine/base/git/remote/address';
import { ghStatus, publicHost, runGh } from '../team-notes/gh';
import { repositoryOnGitHub } from '../team-notes/github';

const usualName = 'agent-memory';

const viewSchema = z.object({ isPrivate: z.boolean() });

/** Null when gh cannot see it. */
async function isPublicOn(context: Context, host: string, repository: string): Promise<boolean | null> {
  const args = ['repo', 'view', repository, '--json', 'isPrivate'];
  const view = viewSchema.safeParse(parseJson(await runGh(context, { host, args }).catch(() => ''))).data;
  return view ? !view.isPrivate : null;
}

/** Null unless the remote is on a host where gh is signed in. */
export async function isPublicRepository(
  context: Context,
  { protocol, url }: Address,
): Promise<boolean | null> {
  const found = protocol === 'file' ? null : repositoryOnGitHub(url);
  if (!found || !(await ghStatus(context, found.host)).ok) return null;
  return isPublicOn(context, found.host, found.repository);
}

export async function offerRepository(context: Context): Promise<ResultOf<'link.offer'>['offer']> {
  if (!(await ghStatus(context)).ok) return null;
  const answer = await runGh(context, { host: publicHost, args: ['api', 'user'] }).catch(() => '');
  const user = z.object({ login: z.string().check(z.regex(/^\w[\w-]*$/)) }).safeParse(parseJson(answer)).data;
  if (!user) return null;
  const repository = `${user.login}/${usualName}`;
  return { repository, exists: (await isPublicOn(context, publicHost, repository)) !== null };
}

/** Returns its address, in the protocol that the user chose for gh. */
export async function createRepository(context: Context, repository: string): Promise<string> {
  const { ok, message } = await ghStatus(context);
  const hint = 'You can also create a private repository yourself, and link to that.';
  if (!ok) throw new MemdeskError('unavailable', message, hint);
  const gh = (...args: string[]): Promise<string> => runGh(context, { host: publicHost, args });
  if ((await isPublicOn(context, publicHost, repository)) === null) {
    await gh('repo', 'create', repository, '--private').catch((error: unknown) => {
      const failure = toErrorBody(error);
      throw new MemdeskError(failure.code, failure.message, hint);
    });
  }
  const protocol = await gh('config', 'get', 'git_protocol', '--host', publicHost).catch(() => 'https');
  return protocol === 'ssh'
    ? `git@${publicHost}:${repository}.git`
    : `https://${publicHost}/${repository}.git`;
}
