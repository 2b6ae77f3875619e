import type { LinkPreview } from '@shared/api/commands/link';
import { keptByWords } from '@shared/api/commands/sync';
import { MemdeskError } from '@shared/api/errors';
import { counted } from '@shared/model/wording';
import { cancelOnInterrupt } from '../cancel-on-interrupt';
import { examples, type Cli } from '../cli';
import { confirm } from '../confirm';
import { formatLinkPreview, formatLinkStatus } from '../format-link';
import { escapeForTerminal, UsageError } from '../terminal';

interface LinkOptions {
  except?: string[];
  include?: string[];
  preview?: boolean;
  create?: string | true;
  restore?: string;
  public?: boolean;
  anyway?: boolean;
  yes?: boolean;
}

type Request = { url: string; except: string[]; include: string[] };

function isAsking({ yes }: LinkOptions): boolean {
  return process.stdin.isTTY && !yes;
}

/** The address of a private repository made with gh, or null if the user wants none. */
async function addressFromGh({ engine }: Cli, options: LinkOptions): Promise<string | null> {
  let repository = typeof options.create === 'string' ? options.create : null;
  if (repository === null) {
    const { offer } = await engine.run('link.offer', {});
    if (!offer && options.create)
      throw new MemdeskError(
        'unavailable',
        'gh is not signed in to GitHub.',
        'Run `gh auth login`, or give an address.',
      );
    if (!offer) return null;
    const question = `${offer.exists ? 'Link to your' : 'Create the private'} repository ${offer.repository} on GitHub?`;
    if (!options.create && !(await confirm(question, true))) return null;
    repository = offer.repository;
  }
  return (await engine.run('link.createRepository', { repository })).url;
}

/** Asks about each owner, shows what would follow, and returns the request that the user agreed to. */
async function askUser({ engine }: Cli, given: Request): Promise<Request | null> {
  const show = async (request: Request): Promise<LinkPreview> => {
    const preview = await engine.run('link.preview', request);
    process.stderr.write(`${engine.redact(formatLinkPreview(preview))}\n\n`);
    return preview;
  };
  const request = { ...given, except: [...given.except], include: [...given.include] };
  let hasChanged = false;
  for (const { owner, state, items } of (await show(request)).groups) {
    const isOpen =
      items.length === 0 || items.some((item) => item.state === 'carried' || item.state === 'waiting');
    if (owner === null || state === 'left-out' || !isOpen) continue;
    const usual = state === 'carried' || items.some((item) => item.state === 'carried');
    const isWanted = await confirm(`Carry the projects of ${escapeForTerminal(owner)}?`, usual);
    if (!isWanted) request.except.push(owner);
    else if (!usual) request.include.push(owner);
    hasChanged ||= isWanted !== usual;
  }
  if (hasChanged) await show(request);
  return (await confirm('Link this machine?', true)) ? request : null;
}

async function link(cli: Cli, given: Request, options: LinkOptions): Promise<void> {
  const { engine, print } = cli;
  if (options.preview) return print(await engine.run('link.preview', given), formatLinkPreview);
  const request = isAsking(options) ? await askUser(cli, given) : given;
  if (request === null) return print({ drives: [] }, () => 'Nothing was linked, and nothing was sent.');
  const result = await engine.run('link.start', {
    ...request,
    anyway: options.anyway,
    allowPublic: options.public,
  });
  const status = await engine.run('link.status', {});
  print({ ...result, ...status }, ({ keptBy }) =>
    [formatLinkStatus(status), ...(keptBy ? [keptByWords[keptBy]] : [])].join('\n'),
  );
}

async function run(cli: Cli, given: string | undefined, options: LinkOptions): Promise<void> {
  const { engine, print } = cli;
  const { except = [], include = [], restore } = options;
  if (options.create && (given !== undefined || options.preview))
    throw new UsageError('--create takes no address, and has no preview.');
  cancelOnInterrupt(engine);
  if (restore !== undefined) {
    return print(await engine.run('link.restore', { drive: restore }), ({ operations }) =>
      operations.length > 0 ? 'The entries are back. Sync again.' : 'There was nothing to put back.',
    );
  }
  if (given !== undefined) return link(cli, { url: given, except, include }, options);
  const status = await engine.run('link.status', {});
  const { create } = options;
  if (typeof create === 'string' && status.url?.endsWith(`${create}.git`) === false)
    throw new MemdeskError(
      'invalid',
      `This machine is linked to ${status.url}.`,
      'Unlink it first. That leaves every file.',
    );
  const hasChoices = except.length + include.length > 0;
  if (status.url !== null && (hasChoices || options.preview)) {
    // Stored first, so that leaving something out does not wait for the remote.
    if (!options.preview) await engine.run('link.choose', { except, include });
    return link(cli, { url: status.url, except, include }, { ...options, yes: true, public: true });
  }
  const mayOffer = status.url === null && !options.preview && (options.create || isAsking(options));
  const url = mayOffer ? await addressFromGh(cli, options) : null;
  if (url !== null) return link(cli, { url, except, include }, options);
  if (hasChoices) throw new UsageError('Give the address of a private git repository.');
  print(status, formatLinkStatus);
}

export function registerLink(cli: Cli): void {
  const { program, engine, print } = cli;
  program
    .command('link [url]')
    .description('keep all your memory in one private remote; with no address, say where the link stands')
    .option('--except <owner-or-drive...>', 'leave these out')
    .option(
      '--include <owner-or-drive...>',
      'carry these: an owner that waits, or a drive with a limited reach',
    )
    .option('--preview', 'only show what would go, and what would be written here')
    .option('--create [owner/name]', 'create a private repository with gh, and link to it')
    .option('--public', 'link even to a public repository')
    .option('--anyway', 'link even to a repository that holds something else')
    .option('--yes', 'ask nothing')
    .option(
      '--restore <drive>',
      'put back what was removed outside Memdesk, instead of forgetting it everywhere',
    )
    .addHelpText(
      'after',
      examples(
        'link git@github.com:you/memory.git --except github.com/acme',
        'link --include github.com/friend',
        'link',
      ),
    )
    .action((url: string | undefined, options: LinkOptions) => run(cli, url, options));

  program
    .command('unlink')
    .description('stop syncing with the link; every file stays, here and on the remote')
    .addHelpText('after', examples('unlink'))
    .action(async () =>
      print(await engine.run('link.stop', {}), ({ drives }) =>
        drives.length > 0
          ? `Unlinked ${counted(drives.length, 'drive')}. Every file stays where it is.`
          : 'Nothing is linked.',
      ),
    );
}
