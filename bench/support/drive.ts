import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Inventor } from './inventor';
import { tools } from './tools';

export interface DriveSize {
  entries: number;
  commits: number;
}

export const projects = ['shop', 'billing', 'mobile', 'docs', 'infra'].map(
  (name) => `github.com/acme/${name}`,
);

const entriesPerNote = 50;
const notesPerFolder = 50;
const globalRules = 25;
const dayMs = 24 * 60 * 60 * 1000;

export function git(folder: string, args: string[], input?: string): string {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, input, encoding: 'utf8' });
}

/** Most entries have a date within two years and a source. One in a hundred is pinned or paused. */
export function entryLine(inventor: Inventor, text: string, own: string[] = []): string {
  const { random } = inventor;
  const session = `${random.below(5000).toString(16).padStart(8, '0')}-41d4-4a71-9c0e-446655440000`;
  const sources = [
    `claude:${session}`,
    `codex:${session}`,
    `https://example.com/issues/${random.below(9000)}`,
  ];
  const day = new Date(Date.now() - random.below(730) * dayMs).toISOString().slice(0, 10);
  const pairs = [
    ...(random.below(10) < 8 ? [`source: ${inventor.oneOf(sources)}`] : []),
    ...(random.below(10) < 9 ? [`added: ${day}`] : []),
    ...(random.below(100) === 0 ? [inventor.oneOf(['pinned: true', 'paused: true'])] : []),
    ...own,
  ];
  return `- ${text}${pairs.length > 0 ? ` [${pairs.join('; ')}]` : ''}\n`;
}

/** One fact in 200 repeats the one before it, and one in 200 gives it another value. */
function inventNote(inventor: Inventor, number: number): string[] {
  const own = number % 4 === 0 ? [`project: ${inventor.oneOf(projects)}`] : [];
  const lines = [`# The ${inventor.subject()}\n`];
  let text = inventor.fact();
  for (let index = 0; index < entriesPerNote; index++) {
    if (index % 17 === 0) lines.push(`\n## ${inventor.subject()}\n\n`);
    const chance = inventor.random.below(200);
    if (chance === 0) text = text.replace(/ \d+ /, ' 777 ');
    else if (chance > 1) text = inventor.fact();
    const isRule = own.length > 0 && number < 200 && index === 0;
    lines.push(
      isRule ? entryLine(inventor, inventor.rule(), [...own, 'kind: rule']) : entryLine(inventor, text, own),
    );
  }
  return lines;
}

function inventNotes(inventor: Inventor, entries: number): Map<string, string[]> {
  const notes = new Map<string, string[]>();
  for (let number = 0; number < entries / entriesPerNote; number++) {
    const folder = `area-${Math.floor(number / notesPerFolder)}`;
    notes.set(`${folder}/${inventor.name()}-${number}.md`, inventNote(inventor, number));
  }
  return notes;
}

function rootNote(inventor: Inventor, files: string[]): string {
  const rules = Array.from({ length: files.length > 0 ? globalRules : 0 }, () =>
    entryLine(inventor, inventor.rule()),
  );
  const links = files.map((file) => `- [[${file.replace(/\.md$/, '')}]]\n`);
  return `# Memory\n\n${rules.join('')}\n## Index\n${links.join('')}`;
}

/** For `git fast-import`: the notes arrive in one commit, and each later one rewords an entry. */
function historyOf({ entries, commits }: DriveSize): string {
  const inventor = new Inventor(entries);
  const notes = inventNotes(inventor, entries);
  const files = [...notes.keys()];
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const saved = (file: string, text: string = notes.get(file)?.join('') ?? ''): string =>
    `M 100644 inline ${file}\n${data(text)}`;
  const commit = (number: number, message: string, changes: string[]): string => {
    const seconds = Math.floor(Date.now() / 1000) - (commits - number) * 3600;
    return `commit refs/heads/main\ncommitter Bench <bench@example.com> ${seconds} +0000\n${data(message)}${changes.join('')}`;
  };

  const first = [saved('MEMORY.md', rootNote(inventor, files)), ...files.map((file) => saved(file))];
  const stream = [commit(0, 'Start the memory', first)];
  for (let number = 1; number < commits; number++) {
    const file = inventor.oneOf(files);
    const lines = notes.get(file) ?? [];
    const index = inventor.oneOf(lines.flatMap((line, at) => (line.startsWith('- ') ? [at] : [])));
    lines[index] = lines[index]?.replace(/ the /, ` the ${inventor.name()} `) ?? '';
    stream.push(commit(number, 'Correct a fact', [saved(file)]));
  }
  return stream.join('');
}

/** Writes an Agent Memory Repo of 50 entries a note, with its history. Each size is invented once in a run. */
export function writeDrive(folder: string, size: DriveSize): void {
  const template = path.join(tools.folder, `drive-${size.entries}-${size.commits}.git`);
  if (!fs.existsSync(template)) {
    git(tools.folder, ['init', '--quiet', '--bare', '--initial-branch=main', template]);
    git(template, ['fast-import', '--quiet'], historyOf(size));
    git(template, ['repack', '-adfq']);
  }
  git(tools.folder, ['clone', '--quiet', template, folder]);
  git(folder, ['remote', 'remove', 'origin']);
}

export function notesIn(folder: string): string[] {
  return git(folder, ['ls-files', '--', 'area-*']).split('\n').filter(Boolean);
}

/** The texts of the entries that apply everywhere. */
export function factsIn(folder: string): string[] {
  const lines = notesIn(folder).flatMap((file) =>
    fs.readFileSync(path.join(folder, file), 'utf8').split('\n'),
  );
  const global = lines.filter((line) => line.startsWith('- ') && !/project: |paused: /.test(line));
  return global.map((line) => line.slice(2).replace(/ \[.*\]$/, ''));
}
