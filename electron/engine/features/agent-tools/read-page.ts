import type { ListCall, MemoryPage, PagedCall, RecallCall } from '@shared/api/commands/agent-tools';
import type { Entry } from '@shared/model/entry';
import { frameEntry } from '@shared/model/frame';
import type { Context } from '@engine/base/context/context';
import { isRecallOn } from '@engine/base/home/preferences';
import { redact } from '@engine/base/secrets/redact';
import { recentCatalogs } from '@engine/memory/catalog/open-catalog';
import { drivesReaching, placeOf, type AgentLocation } from '@engine/memory/drives/reach';
import { isAvailable } from '@engine/memory/drives/registry';
import { Corrections } from '../agents/corrected-view';
import { openView } from '../agents/memory-view';
import { recall } from '../entries/recall';
import { logDelivery } from '../usage/usage-log';

/** Well under what agents take from one tool call before they cut it. */
const pageBytes = 24_000;
const defaultSearchLimit = 10;

type Render = (entry: Entry) => string;

/** Whole entries, and at least one. */
function pageOf(entries: Entry[], offset: number, render: Render): Entry[] {
  let bytes = 0;
  const rest = entries.slice(offset);
  const end = rest.findIndex((entry) => (bytes += Buffer.byteLength(render(entry)) + 1) > pageBytes);
  return end === -1 ? rest : rest.slice(0, Math.max(end, 1));
}

/** Takes one page, and logs it as given to the caller. */
async function deliver(
  context: Context,
  { caller, offset }: PagedCall,
  place: AgentLocation,
  all: Entry[],
  render: Render,
): Promise<MemoryPage> {
  const page = { offset, total: all.length };
  if (!isRecallOn(context))
    return {
      ...page,
      entries: pageOf(all, offset, render),
      isRecallOn: false,
      disputed: [],
      unavailable: [],
    };

  const drives = drivesReaching(context, place);
  // The search has just looked at their files.
  const opened = drives.filter(isAvailable).flatMap((drive) => recentCatalogs(context, drive).slice(-1));
  const view = await openView(context, place, null, { opened });
  const corrections = await Corrections.open(context, view);
  // It keeps its id and its key, so that it can still be named, and is marked as disputed.
  const corrected = (entry: Entry): Entry => {
    const newer = corrections.replacementOf(entry)?.entry;
    return newer ? { ...newer, id: entry.id, contentKey: entry.contentKey } : entry;
  };
  const entries = pageOf(all.map(corrected), offset, render);
  const where = { folder: place.folder, project: place.project?.identity };
  // The log holds no text of a fact.
  const logged = entries.some(({ kind }) => kind === 'rule') ? redact(context, entries) : entries;
  logDelivery(context, { ...caller, ...where, via: 'recall', drives, entries: logged });
  const unavailable = drives.filter((drive) => !isAvailable(drive)).map(({ name }) => name);
  const disputed = [...view.disputed, ...corrections.disputed];
  return { ...page, entries, isRecallOn: true, disputed, unavailable };
}

export async function recallPage(context: Context, call: RecallCall): Promise<MemoryPage> {
  const { query, topic, cwd } = call;
  const limit = call.limit ?? (query?.trim() ? defaultSearchLimit : Infinity);
  const place = placeOf(context, cwd);
  const all = await recall(context, {
    query,
    topic: topic || undefined,
    limit,
    cwd,
    place,
    staysRunning: true,
  });
  // Some agents show their model the entries as JSON, which is longer than their text.
  return deliver(context, call, place, all, (entry) => JSON.stringify(entry));
}

export async function listPage(context: Context, call: ListCall): Promise<MemoryPage> {
  const { kind, topic, cwd } = call;
  const place = placeOf(context, cwd);
  const everything = await recall(context, { topic: topic || undefined, cwd, place, staysRunning: true });
  const all = everything.filter((entry) => kind === undefined || entry.kind === kind);
  return deliver(context, call, place, all, (entry) => frameEntry(entry, { ids: true }));
}
