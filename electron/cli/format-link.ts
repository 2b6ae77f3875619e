import type {
  LinkGroup,
  LinkItem,
  LinkMachine,
  LinkPreview,
  LinkStatus,
  LinkWrite,
} from '@shared/api/commands/link';
import { bold, dim, escapeForTerminal, green, yellow } from './terminal';

const stateWords = { carried: '', 'left-out': 'left out', waiting: 'waits for your decision' };

function formatItem({ name, state, reason, origin, kept }: LinkItem): string {
  const notes = [
    origin === 'remote' && 'from another machine',
    kept && 'kept until its project or agent is here',
  ].filter(Boolean);
  const words = escapeForTerminal(reason ?? notes.join(', '));
  return `  ${state === 'carried' ? green('+') : dim('-')} ${escapeForTerminal(name)}  ${dim(words)}`.trimEnd();
}

export function formatGroups(groups: LinkGroup[]): string[] {
  return groups.flatMap(({ owner, state, items }) => {
    const isAllLimited = items.length > 0 && items.every((item) => item.state === 'limited');
    const title = `${bold(escapeForTerminal(owner ?? 'Your own'))}  ${isAllLimited ? '' : yellow(stateWords[state])}`;
    return [
      title.trimEnd(),
      ...(items.length > 0 ? items.map(formatItem) : [dim('  entries in your own drives')]),
    ];
  });
}

function formatMachines(machines: LinkMachine[]): string[] {
  const rows = machines.map(({ name, syncedAt, isThis }) => {
    const when = `last synced ${new Date(syncedAt).toLocaleString()}`;
    return `  ${escapeForTerminal(name)}${isThis ? ' (this one)' : ''}  ${dim(when)}`;
  });
  return rows.length > 0 ? ['', bold('Machines'), ...rows] : [];
}

function formatWrites(writes: LinkWrite[]): string[] {
  const rows = writes.flatMap(({ folder, files }) => [
    `  ${escapeForTerminal(folder)}`,
    ...files.map(
      ({ file, merges }) => `    ${escapeForTerminal(file)}  ${dim(merges ? 'merged with yours' : 'new')}`,
    ),
  ]);
  return rows.length > 0 ? ['', bold('Written into your agents’ folders'), ...rows] : [];
}

function formatPlaced(placed: LinkStatus['placed']): string[] {
  const rows = placed.map(
    ({ folder, at }) => `  ${escapeForTerminal(folder)}  ${dim(new Date(at).toLocaleString())}`,
  );
  return rows.length > 0 ? ['', bold('Recently moved into place'), ...rows] : [];
}

function formatQuestions(questions: LinkStatus['questions']): string[] {
  const names = escapeForTerminal(questions.map(({ drive }) => drive).join(', '));
  return questions.length > 0
    ? ['', yellow(`Waiting for your yes: ${names}. See \`memdesk sync --status\`.`)]
    : [];
}

export function formatLinkPreview({ url, remote, isPublic, groups, writes, machines }: LinkPreview): string {
  return [
    `Linking to ${escapeForTerminal(url)} carries each drive marked +, with its history.`,
    ...(isPublic ? [yellow('That repository is public.')] : []),
    ...(remote === 'other' ? [yellow('That repository holds something else already.')] : []),
    '',
    ...formatGroups(groups),
    ...formatWrites(writes),
    ...formatMachines(machines),
  ].join('\n');
}

export function formatWaitingOwner(owner: string): string {
  const name = escapeForTerminal(owner);
  return yellow(`The projects of ${name} wait: run \`memdesk link --include ${name}\`, or \`--except\`.`);
}

export function formatLinkStatus({ url, error, groups, machines, placed, questions }: LinkStatus): string {
  if (url === null) return 'This machine is not linked. Run `memdesk link URL`.';
  const waiting = groups.filter(
    ({ state, items }) =>
      state === 'waiting' && (items.length === 0 || items.some((item) => item.state === 'waiting')),
  );
  return [
    `Linked to ${escapeForTerminal(url)}.`,
    ...(error ? [yellow(escapeForTerminal(error.message)), escapeForTerminal(error.hint)] : []),
    '',
    ...formatGroups(groups),
    ...formatPlaced(placed),
    ...formatMachines(machines),
    ...formatQuestions(questions),
    ...waiting.flatMap(({ owner }) => (owner === null ? [] : ['', formatWaitingOwner(owner)])),
  ].join('\n');
}
