import type { EntryPatch } from '@shared/api/commands/entries';
import { MemdeskError } from '@shared/api/errors';
import type { Change } from '@shared/model/change';
import { actorName, userActor, type Operation } from '@shared/model/operation';
import { counted } from '@shared/model/wording';
import type { Catalog } from '../catalog/catalog';
import { today, type Context } from '../context';
import { formatOf } from '../drives/drive-format';
import type { DriveRecord } from '../drives/registry';
import { patched } from '../entries/patch';
import { applyGroup, operationsOf, type GroupStep } from '../operations/apply-group';
import { summarise } from '../operations/summary';
import { listPending, type Pending } from './items';
import { keepUnseen } from './keep';
import { saveProposal, withdrawProposal, type Proposal, type ProposedChange } from './proposals';
import { besideTheOld, rebase } from './rebase';
import { clearRefusal, refuseProposal } from './refusals';
import { changeFor, revertEntries, revertNote } from './revert';
import { findUnseen } from './unseen';

export interface Decision {
  count: number;
  operations: Operation[];
}

export interface Acceptance {
  ids: string[];
  drive?: string;
  patch?: EntryPatch;
  both?: boolean;
  skipStale?: boolean;
}

/** The latest discard, for its Undo button. It is kept nowhere else, since discarding should leave no text. */
let lastDiscarded: Proposal[] = [];

function changedSince(): MemdeskError {
  const hint = 'Nothing was written. Keep both to save it beside the entry as it is now, or discard it.';
  return new MemdeskError('stale', 'The entry of that item has changed since.', hint);
}

/** By drive. One unknown id fails it all. */
async function resolveItems(
  context: Context,
  ids: string[],
  driveName?: string,
): Promise<Map<DriveRecord, Pending[]>> {
  const pending = await listPending(context, driveName);
  const byId = new Map(pending.map((found) => [found.item.id, found]));
  const chosen = ids.map((id) => {
    const matches = byId.has(id) ? [byId.get(id)] : pending.filter(({ item }) => item.id.startsWith(id));
    if (matches.length > 1)
      throw new MemdeskError('ambiguous', `Several items start with ${id}.`, 'Give more of the id.');
    if (matches[0]) return matches[0];
    throw new MemdeskError(
      'not-found',
      `No item in Review has the id ${id}.`,
      'It may have been settled or changed. Look again.',
    );
  });
  const drives = new Set(chosen.map(({ catalog }) => catalog.drive));
  const distinct = [...new Set(chosen)];
  return new Map(
    [...drives].map((drive) => [drive, distinct.filter(({ catalog }) => catalog.drive === drive)]),
  );
}

function withPatch(context: Context, changes: Change[], patch: EntryPatch): Change[] {
  const target = changes.find((change) => change.op === 'add' || change.op === 'edit');
  if (!target)
    throw new MemdeskError('invalid', 'That item writes no entry to edit.', 'Accept or discard it as it is.');
  const edited = {
    ...target,
    content: patched(context, target.content, patch),
    topic: patch.topic ?? target.topic,
  };
  return changes.map((change) => (change === target ? edited : change));
}

function acceptedChanges(
  context: Context,
  catalog: Catalog,
  { proposal, unseen }: Pending,
  { patch, both }: Acceptance,
): Change[] {
  if (proposal) {
    const proposed: ProposedChange[] = both
      ? besideTheOld(proposal.changes, today(context))
      : proposal.changes;
    const { changes, stale } = rebase(context, catalog, proposed);
    if (stale) throw changedSince();
    return patch ? withPatch(context, changes, patch) : changes;
  }
  const { before = null, after = null } = unseen?.entry ?? {};
  const edit: Change[] = after ? [{ op: 'edit', before: after, content: after }] : [];
  const isReplaced = before !== null && after !== null && before.text !== after.text;
  const restored = both && isReplaced ? changeFor({ before: null, after: before }) : [];
  return [...(patch ? withPatch(context, edit, patch) : []), ...restored];
}

function summaryOf(items: Pending[], changes: Change[]): string {
  const actors = new Set(items.map(({ item }) => item.actor));
  const [actor = ''] = actors;
  if (items.some(({ unseen }) => unseen) || actors.size > 1) return `${summarise(changes)} in Review`;
  const from = actor === 'dream' ? 'a dream' : actorName(actor);
  return `${summarise(changes)}, proposed by ${from}`;
}

export async function acceptItems(context: Context, acceptance: Acceptance): Promise<Decision> {
  const chosen = await resolveItems(context, acceptance.ids, acceptance.drive);
  if (acceptance.skipStale) {
    for (const [drive, items] of chosen)
      chosen.set(
        drive,
        items.filter(({ item }) => !item.stale),
      );
  }
  const all = [...chosen.values()].flat();
  if (acceptance.patch && all.length > 1)
    throw new MemdeskError('invalid', 'Only one item can be edited at a time.', 'Give one id.');

  const writes = ({ proposal }: Pending): boolean =>
    proposal !== undefined || Boolean(acceptance.patch ?? acceptance.both);
  const steps = [...chosen]
    .filter(([, items]) => items.some(writes))
    .map(([drive, items]): GroupStep => ({
      drive,
      actor: userActor,
      plan(catalog) {
        const changes = items.flatMap((item) => acceptedChanges(context, catalog, item, acceptance));
        // A note is rewritten whole, so that comes before any entry changes it.
        changes.sort((left, right) => Number(right.op === 'write-note') - Number(left.op === 'write-note'));
        return { changes, summary: summaryOf(items, changes) };
      },
    }));
  const operations = operationsOf(await applyGroup(context, steps));

  for (const { proposal } of all) {
    if (!proposal) continue;
    // What the user reworded or chose not to replace must not be proposed again.
    if (acceptance.patch?.text !== undefined || acceptance.both) refuseProposal(context, proposal);
    withdrawProposal(context, proposal.id);
  }
  for (const [drive, items] of chosen) {
    const ids = new Set(items.flatMap(({ unseen }) => unseen?.id ?? []));
    if (ids.size > 0) await keepUnseen(context, drive, ids);
  }
  return { count: all.length, operations };
}

function revertStep(
  context: Context,
  drive: DriveRecord,
  ids: Set<string>,
  part: 'entries' | 'notes',
): GroupStep {
  const plan = async (catalog: Catalog): Promise<Change[]> => {
    const { changes, edits } = await findUnseen(context, catalog);
    const chosen = changes.filter(({ id }) => ids.has(id));
    if (chosen.length < ids.size)
      throw new MemdeskError('stale', 'That item has changed again.', 'Look at it again.');
    const format = formatOf(context, drive);
    if (part === 'notes')
      return chosen.flatMap(({ note }) => (note ? revertNote(format, note, context.now()) : []));
    return revertEntries(
      format,
      chosen.flatMap(({ entry }) => entry ?? []),
      edits,
      context.now(),
    );
  };
  return {
    drive,
    actor: userActor,
    summary: `Revert ${counted(ids.size, 'change')}`,
    allowSecrets: true,
    plan,
  };
}

export async function discardItems(
  context: Context,
  { ids, drive: name }: { ids: string[]; drive?: string },
): Promise<Decision & { discarded: number }> {
  const chosen = await resolveItems(context, ids, name);
  const steps = [...chosen].flatMap(([drive, items]) => {
    const notes = items.flatMap(({ unseen }) => (unseen?.note ? [unseen] : []));
    // Bringing a deleted note back brings its entries with it.
    const returning = new Set(notes.filter(({ note }) => note.after === null).map(({ note }) => note.file));
    const entries = items.flatMap(({ unseen }) => {
      const isCovered = !unseen?.entry?.after && returning.has(unseen?.entry?.before?.file ?? '');
      return unseen?.entry && !isCovered ? [unseen] : [];
    });
    const idsOf = (changes: { id: string }[]): Set<string> => new Set(changes.map(({ id }) => id));
    return [
      ...(entries.length > 0 ? [revertStep(context, drive, idsOf(entries), 'entries')] : []),
      ...(notes.length > 0 ? [revertStep(context, drive, idsOf(notes), 'notes')] : []),
    ];
  });
  const operations = operationsOf(await applyGroup(context, steps));

  const all = [...chosen.values()].flat();
  lastDiscarded = all.flatMap(({ proposal }) => proposal ?? []);
  for (const proposal of lastDiscarded) {
    refuseProposal(context, proposal);
    withdrawProposal(context, proposal.id);
  }
  return { count: all.length, operations, discarded: lastDiscarded.length };
}

export function reopenItems(context: Context, ids: string[]): number {
  const proposals = lastDiscarded.filter(({ id }) => ids.includes(id));
  if (proposals.length === 0)
    throw new MemdeskError(
      'not-found',
      'Only the latest discard can be taken back.',
      'Add the entry yourself.',
    );
  for (const proposal of proposals) {
    clearRefusal(context, proposal);
    saveProposal(context, proposal);
  }
  lastDiscarded = [];
  return proposals.length;
}
