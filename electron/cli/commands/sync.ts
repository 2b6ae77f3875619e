import { keptByWords, type SyncResult, type SyncStatus } from '@shared/api/commands/sync';
import { counted } from '@shared/model/wording';
import { cancelOnInterrupt } from '../cancel-on-interrupt';
import { driveOption, examples, type Cli, type DriveOption } from '../cli';
import { formatWaitingOwner } from '../format-link';
import { readToken } from '../read-token';
import { bold, dim, escapeForTerminal, UsageError, yellow } from '../terminal';

function conflictNote(conflicts: number): string | false {
  return (
    conflicts > 0 && yellow(`${counted(conflicts, 'conflict')} to resolve: see \`memdesk conflict list\``)
  );
}

function formatResult({ drive, status, conflicts, sent, received, missing, placedIn }: SyncResult): string {
  if (missing) return `${bold(drive)}  ${dim('its folder is missing, so it was passed over')}`;
  if (status === 'no-remote') return `${bold(drive)}  ${dim('has no remote')}`;
  const parts = [
    sent > 0 && `sent ${counted(sent, 'change')}`,
    received > 0 && `received ${counted(received, 'change')}`,
    sent + received === 0 && 'up to date',
    placedIn !== undefined && `now in ${escapeForTerminal(placedIn)}`,
    conflictNote(conflicts),
  ];
  return `${bold(drive)}  ${parts.filter(Boolean).join(', ')}`;
}

function formatStatus({
  drive,
  remote,
  ahead,
  behind,
  conflicts,
  error,
  syncedAt,
  barred,
}: SyncStatus): string {
  if (remote === null) return `${bold(drive)}  ${dim(barred ?? 'has no remote')}`;
  const parts = [
    `${counted(ahead, 'change')} to send`,
    behind > 0 && `${counted(behind, 'change')} to merge`,
    syncedAt === null ? 'never synced' : `last synced ${new Date(syncedAt).toLocaleString()}`,
    conflictNote(conflicts),
  ];
  const lines = [
    parts.filter(Boolean).join(', '),
    ...(error ? [yellow(escapeForTerminal(error.message)), escapeForTerminal(error.hint)] : []),
  ];
  return [`${bold(drive)}  ${escapeForTerminal(remote)}`, ...lines].join('\n  ');
}

function formatErased({ remaining }: { remaining: string[] }): string {
  if (remaining.length === 0) return 'Erased. Memdesk looked, and found no other copy.';
  return [
    'Erased, except where Memdesk cannot reach:',
    ...remaining.map((line) => `  ${escapeForTerminal(line)}`),
  ].join('\n');
}

interface SyncOptions extends DriveOption {
  status?: boolean;
  anyway?: boolean;
  notASecret?: string[];
}

export function registerSync({ program, engine, print }: Cli): void {
  program
    .command('sync')
    .description('fetch, merge and push the link, and every drive that has its own remote')
    .addOption(driveOption())
    .option('--status', 'only say where each drive stands, without the network')
    .option(
      '--anyway',
      'say yes to what the last sync asked, such as a remote that is not memory or an ignored file',
    )
    .option('--not-a-secret <id...>', 'let what stopped the last push go out')
    .addHelpText('after', examples('sync', 'sync --status', 'sync --not-a-secret 3f9a1c02'))
    .action(async ({ drive, status, anyway, notASecret = [] }: SyncOptions) => {
      const lines = (rows: string[], waitingOwners: string[] = []): string =>
        [...rows, ...waitingOwners.map(formatWaitingOwner)].join('\n') || 'There are no drives.';
      cancelOnInterrupt(engine);
      for (const id of notASecret) await engine.run('sync.allowSecret', { id, drive });
      if (anyway) await engine.run('sync.confirm', { drive });
      if (status)
        print(await engine.run('sync.status', { drive }), ({ drives, waitingOwners }) =>
          lines(drives.map(formatStatus), waitingOwners),
        );
      else
        print(await engine.run('sync.run', { drive }), ({ drives, waitingOwners }) =>
          lines(drives.map(formatResult), waitingOwners),
        );
    });

  program
    .command('sign-in [drive]')
    .description(
      "give the token for the link's https remote, or a drive's; it is asked for, or read from stdin",
    )
    .option('--username <name>', 'for a server that wants one beside the token')
    .addHelpText('after', examples('sign-in', 'sign-in personal', 'sign-in acme --username ada < token.txt'))
    .action(async (drive: string | undefined, { username }: { username?: string }) => {
      if (drive === undefined && (await engine.run('link.status', {})).url === null)
        throw new UsageError('This machine is not linked, so name the drive.');
      const account = { username, token: await readToken() };
      const result = await (drive === undefined
        ? engine.run('link.signIn', account)
        : engine.run('sync.signIn', { drive, ...account }));
      print(result, ({ keptBy }) => `Signed in. ${keptByWords[keptBy]}`);
    });

  program
    .command('erase <id...>')
    .description("forget for good: also from commits never pushed, and from Memdesk's home")
    .addOption(driveOption())
    .option('--secret-only', 'erase only the secrets in it, and keep the rest')
    .addHelpText('after', examples('erase 3f9a1c02', 'erase 3f9a1c02 --secret-only'))
    .action(async (ids: string[], { drive, secretOnly }: DriveOption & { secretOnly?: boolean }) =>
      print(await engine.run('erase', { ids, drive, secretOnly }), formatErased),
    );
}
