import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { readNote } from '@shared/formats/read-note';
import type { StoredEntry } from '@shared/model/entry';
import { outsideActor } from '@shared/model/operation';
import { counted } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import type { CommitInfo } from '@engine/base/git/commit-format';
import { isRegularFile } from '@engine/base/git/tree-format';
import { yieldToEventLoop } from '@engine/base/system/yielding';
import { formatOf } from '@engine/memory/drives/drive-format';
import type { DriveHistory } from '@engine/memory/drives/open-history';
import { isPortableInstruction } from '@engine/memory/drives/portable-instructions';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { operationOf } from '@engine/memory/operations/commit-message';
import { isRecordFile } from '../conflicts/merge-versions';
import { diffOfCommit } from '../history/commit-changes';
import type { Push } from '../sync/receive';
import { holdsMemory } from '../sync/recognise-memory';
import { textOf } from '../sync/scan-secrets';
import { assertAnswered, isMeantToForget, yesCommand, type Question } from './questions';
import { judgeNamedProject, type LinkPlan } from './verdicts';

// What a linked drive's outgoing commits must pass, beside the secret scan.

function sayYes(drive: DriveRecord): string {
  return `go on anyway (${yesCommand(drive)})`;
}

/** The projects in the scope of entries, and in Memdesk's own records. */
export function namedProjects(text: string): string[] {
  const scopes = text.matchAll(/\bproject"?:\s*"?((?:commit:\w+|[\w-]+(?:\.[\w-]+)+)\/[^\s;\]"]+)/gi);
  return [...scopes].map(([, project = '']) => project.toLowerCase());
}

/** A personal drive takes lessons from every project, also from those that stay out. */
async function projectQuestions(
  context: Context,
  plan: LinkPlan,
  { drive, objects }: DriveHistory,
  outgoing: CommitInfo[],
): Promise<Question[]> {
  const added = new Set<string>();
  for (const { id, parents } of outgoing) {
    await yieldToEventLoop();
    for (const { file, after } of await objects.diffCommits(parents[0] ?? null, id)) {
      const named = after === null ? [] : namedProjects(textOf(await objects.readBlob(after)));
      if (named.length === 0) continue;
      const earlier = await Promise.all(parents.map((parent) => objects.readFileAt(parent, file)));
      const before = earlier.map((bytes) => namedProjects(textOf(bytes)));
      const count = (list: string[], project: string): number => list.filter((one) => one === project).length;
      for (const project of new Set(named)) {
        if (count(named, project) > count(before.flat(), project)) added.add(project);
      }
    }
  }
  return [...added].flatMap((project) => {
    const { reason } = judgeNamedProject(context, plan, project);
    if (reason === null) return [];
    return {
      topic: { kind: 'project', name: project },
      subject: `project ${project}`,
      message: `Its history has entries for ${project}, which the link does not carry. ${reason}`,
      hint: `Include that project or its owner, or erase those entries, or ${sayYes(drive)}.`,
    };
  });
}

/** An instruction file may import, or be a link to, any file of the user's home. */
async function importQuestions(
  context: Context,
  { drive, objects }: DriveHistory,
  outgoing: CommitInfo[],
): Promise<Question[]> {
  const files = new Set<string>();
  for (const { id, parents } of outgoing.filter((commit) => commit.parents.length < 2)) {
    for (const { file, after } of await objects.diffCommits(parents[0] ?? null, id)) {
      if (after !== null && !isRecordFile(file)) files.add(file);
    }
  }
  return [...files]
    .filter((file) => !isPortableInstruction(context, drive, file))
    .map((file) => ({
      topic: { kind: 'file', name: file },
      subject: `file ${file}`,
      message: `Its history holds ${file}, which your instruction files import or link to. No other machine would write that file.`,
      hint: `Leave this drive out of the link, or ${sayYes(drive)}.`,
    }));
}

/** Made outside Memdesk, and the user has not said that what it forgot was meant. */
export function mayBeSlip(context: Context, drive: DriveRecord, commit: CommitInfo): boolean {
  const { actor, machine } = operationOf(drive, commit);
  const isOutside = commit.parents.length === 1 && (actor === outsideActor || machine === null);
  return isOutside && !isMeantToForget(context, drive, commit.id);
}

async function entryKeysAt(
  context: Context,
  { drive, objects }: DriveHistory,
  commit: string,
): Promise<Set<string>> {
  const format = formatOf(context, drive);
  const keys = new Set<string>();
  for (const [file, entry] of await objects.listFiles(commit)) {
    if (!isRegularFile(entry) || isRecordFile(file) || !format.isNote(file)) continue;
    for (const { contentKey } of readNote(format, file, await objects.readBlob(entry.oid)).entries)
      keys.add(contentKey);
  }
  return keys;
}

/** The entries that `slips` removed. One that was put back later does not count, whatever became of it then. */
async function removedBy(
  context: Context,
  history: DriveHistory,
  slips: CommitInfo[],
  outgoing: CommitInfo[],
): Promise<StoredEntry[]> {
  const removed = new Map<string, StoredEntry>();
  for (const commit of outgoing.filter(({ parents }) => parents.length === 1).reverse()) {
    const isSlip = slips.includes(commit);
    if (!isSlip && removed.size === 0) continue;
    for (const { before, after } of (await diffOfCommit(context, history, commit)).entries) {
      if (after && !before) removed.delete(after.contentKey);
      else if (before && !after && isSlip) removed.set(before.contentKey, before);
    }
  }
  return [...removed.values()];
}

/** A script, a reinstall or an agent's slip can empty a folder, and the link would empty it everywhere. */
async function forgettingQuestions(
  context: Context,
  history: DriveHistory,
  { outgoing, head, tip }: Push,
): Promise<Question[]> {
  const { drive, objects } = history;
  const commits = outgoing.filter((commit) => mayBeSlip(context, drive, commit));
  const gone = commits.length > 0 ? await removedBy(context, history, commits, outgoing) : [];
  if (tip === null || gone.length === 0) return [];
  const [before, after] = [
    await entryKeysAt(context, history, tip),
    await entryKeysAt(context, history, head),
  ];
  const lost = gone.filter(({ contentKey }) => !after.has(contentKey));
  const keys = [...new Set(lost.map(({ contentKey }) => contentKey))].sort();
  const missing = [...before].filter((key) => !after.has(key)).length;
  const count = Math.min(keys.length, missing);
  // One drive holds every agent's instruction files, so losing one agent's folder is never most of it.
  const deleted = (await objects.diffCommits(tip, head)).filter((change) => change.after === null);
  const losesFile =
    holdsOnlyInstructions(drive) && deleted.some(({ file }) => lost.some((entry) => entry.file === file));
  if (count * 2 <= before.size && !losesFile) return [];
  return [
    {
      topic: { kind: 'forgetting', name: null },
      subject: `forget ${keys.join(' ')}`,
      commits: commits.map(({ id }) => id),
      message: `${count} of its ${counted(before.size, 'entry', 'entries')} were removed outside Memdesk, and would be forgotten on every machine.`,
      hint: `Put them back (\`memdesk link --restore ${drive.name}\`), or ${sayYes(drive)}.`,
    },
  ];
}

/** The whole repository would go, and one that merely has a MEMORY.md may be code. */
async function codeQuestions({ drive, objects }: DriveHistory, { head, tip }: Push): Promise<Question[]> {
  if (tip !== null || drive.history === 'side' || (await holdsMemory(objects, head))) return [];
  const message = 'Its repository does not look like memory: it may hold code, and all of it would go.';
  const hint = `Leave this drive out of the link, or ${sayYes(drive)}.`;
  return [{ topic: { kind: 'code', name: null }, subject: 'code', message, hint }];
}

export async function assertMayTravel(
  context: Context,
  plan: LinkPlan,
  history: DriveHistory,
  push: Push,
): Promise<void> {
  const { drive } = history;
  const questions = [
    ...(await projectQuestions(context, plan, history, push.outgoing)),
    ...(holdsOnlyInstructions(drive) ? await importQuestions(context, history, push.outgoing) : []),
    ...(await forgettingQuestions(context, history, push)),
    ...(await codeQuestions(history, push)),
  ];
  assertAnswered(context, drive, {
    url: push.url,
    opening: `Nothing of ${drive.name} was pushed.`,
    questions,
  });
}
