// A first index and a merging sync at 100,000 entries beside 10,000, each as a whole process of the command line.
import fs from 'node:fs';
import path from 'node:path';
import { entryLine, git, notesIn } from '../support/drive';
import { Inventor } from '../support/inventor';
import { freshMachine, memdesk, sizes, type Machine } from '../support/machine';
import { check, interleave, median, runWeighed } from '../support/measure';
import { reportFigure, reportRatio } from '../support/report';
import { tools } from '../support/tools';

type Cost = ReturnType<typeof runWeighed>;

const inventor = new Inventor(5);

function firstIndex(machine: Machine): Cost {
  fs.rmSync(path.join(machine.home, 'memdesk'), { recursive: true, force: true });
  return runWeighed([tools.commandLine, 'drive', 'add', machine.drive, '--name', 'personal'], machine);
}

/** Adds, rewords and forgets in turn, and commits with real git. Each side keeps to its own lines of a note. */
function change(folder: string, count: number, side: 0 | 1): void {
  const notes = notesIn(folder);
  for (let number = 0; number < count; number++) {
    const file = path.join(folder, inventor.oneOf(notes));
    const lines = fs.readFileSync(file, 'utf8').split(/(?<=\n)/);
    const own = lines.flatMap((line, at) => (line.startsWith('- ') && line.length % 2 === side ? [at] : []));
    const at = inventor.oneOf(own);
    const line = lines[at] ?? '';
    lines[at] =
      [line + entryLine(inventor, inventor.fact()), line.replace(' the ', ' the new '), ''][number % 3] ?? '';
    fs.writeFileSync(file, lines.join(''));
  }
  git(folder, ['commit', '--quiet', '--all', '--message', `Make ${count} changes`]);
}

/** Each call brings in 1,000 changes from another clone, against 100 made here. */
function syncer(machine: Machine): () => Cost {
  const [remote, other] = [path.join(machine.home, 'remote.git'), path.join(machine.home, 'other')];
  git(machine.home, ['clone', '--quiet', '--bare', machine.drive, remote]);
  git(machine.home, ['clone', '--quiet', remote, other]);
  memdesk(machine, 'drive', 'set', 'personal', '--remote', remote);
  memdesk(machine, 'sync');
  return () => {
    git(other, ['pull', '--quiet', '--ff-only']);
    change(other, 1000, 0);
    git(other, ['push', '--quiet']);
    change(machine.drive, 100, 1);
    const cost = runWeighed([tools.commandLine, 'sync'], machine);
    check(git(remote, ['log', '-1', '--format=%p']).includes(' '), 'a merge to be pushed');
    return cost;
  };
}

function report(what: string, { medium, large }: Record<'medium' | 'large', Cost[]>): void {
  const both = (part: 'ms' | 'megabytes'): [number, number] => [
    median(large.map((cost) => cost[part])),
    median(medium.map((cost) => cost[part])),
  ];
  reportRatio(`${what}, 100,000 entries / 10,000`, both('ms'), 12);
  reportRatio('The same in memory', both('megabytes'), 12, 'MB');
  reportFigure('Its peak memory', Math.max(...large.map(({ megabytes }) => megabytes)), 'MB', 500);
}

async function main(): Promise<void> {
  const [medium, large] = [freshMachine(sizes.medium), freshMachine(sizes.large)];
  report(
    'A first index',
    await interleave({ rounds: 3 }, { medium: () => firstIndex(medium), large: () => firstIndex(large) }),
  );
  report(
    'A sync of 1,000 changes',
    await interleave({ rounds: 3 }, { medium: syncer(medium), large: syncer(large) }),
  );
}

void main();
