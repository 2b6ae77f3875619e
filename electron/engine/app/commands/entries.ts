import type { Handlers } from '@shared/api/command';
import type { entryCommands } from '@shared/api/commands/entries';
import { formats } from '@shared/formats/descriptions';
import type { Entry, Kind } from '@shared/model/entry';
import { projectLabel } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { chosenModel } from '@engine/base/encoder/settings';
import { projectsOf, ruleBudget } from '@engine/features/agents/budget';
import { tableOf } from '@engine/features/entries/entry-table';
import { facetsOf, projectsIn } from '@engine/features/entries/facets';
import { moveEntries } from '@engine/features/entries/move-entries';
import { hasTopic, recall } from '@engine/features/entries/recall';
import { tableRows } from '@engine/features/entries/table-rows';
import { addEntry, editEntries, editEntry, forgetEntries } from '@engine/features/entries/write-entries';
import { addedDays } from '@engine/features/history/added-days';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { followId } from '@engine/memory/catalog/follow';
import { openCatalogs, shownCatalogs } from '@engine/memory/catalog/open-catalog';
import { problemsOf } from '@engine/memory/catalog/problems';

function entriesOf(catalogs: Catalog[], kind?: Kind): Entry[] {
  if (kind === 'rule') return catalogs.flatMap((catalog) => catalog.rules());
  return catalogs.flatMap((catalog) => catalog.entries()).filter((entry) => !kind || entry.kind === kind);
}

/** Topic files hold one entry each, so they cannot take another. */
function topicsOf(catalog: Catalog): string[] {
  const isTopicFile = (file: string): boolean =>
    formats[catalog.drive.format].hasTopicFiles &&
    catalog.entriesIn(file).some(({ line, title }) => line === 1 && title);
  const readable = [...catalog.notes.values()].filter(
    ({ note }) => !note.problems?.some(({ level }) => level === 'error'),
  );
  return readable.filter(({ note }) => !isTopicFile(note.file)).map(({ note }) => note.topic);
}

export const entryHandlers: Handlers<typeof entryCommands, Context> = {
  async 'entries.list'(context, { drive, kind, topic }) {
    const catalogs = await openCatalogs(context, drive);
    const entries = entriesOf(catalogs, kind).filter((entry) => hasTopic(entry, topic));
    return { entries, problems: catalogs.flatMap((catalog) => problemsOf(context, catalog)) };
  },
  async 'entries.page'(context, { query, offset, limit }) {
    const { table, rows, similar } = await tableRows(context, query, addedDays);
    const marks = {
      isSimilar: true,
      ...(chosenModel(context) && { foundByMeaning: true as const }),
    } as const;
    const entryAt = (slot: number): Entry =>
      similar.has(slot) ? { ...table.entryAt(slot), ...marks } : table.entryAt(slot);
    return {
      total: rows.length,
      similar: similar.size,
      rows: Array.from(rows.subarray(offset, offset + limit), entryAt),
    };
  },
  async 'entries.ids'(context, { query, offset, limit = Infinity, matchesOnly }) {
    const { table, rows, similar } = await tableRows(context, query, addedDays);
    const wanted =
      matchesOnly && similar.size < rows.length ? rows.filter((slot) => !similar.has(slot)) : rows;
    return { ids: Array.from(wanted.subarray(offset, offset + limit), (slot) => table.idAt(slot)) };
  },
  async 'entries.locate'(context, { query, ids }) {
    const { table, rows, similar, catalogs } = await tableRows(context, query, addedDays);
    const isPresent = (id: string): boolean => catalogs.some((catalog) => catalog.positionOf(id));
    const current = ids.map((id) => (isPresent(id) ? id : (followId(context, catalogs, id)?.id ?? null)));
    const indexOf = table.indexesIn(rows);
    const found = current.map((id) => {
      const index = id === null ? null : indexOf(id);
      const isSimilar = index !== null && similar.has(rows[index] ?? -1);
      return isSimilar ? { id, index, isSimilar } : { id, index };
    });
    return { found };
  },
  'entries.current': async (context, { id }) => ({
    entry: followId(context, await openCatalogs(context), id),
  }),
  'entries.facets': async (context, { kind, drive, projects }) =>
    facetsOf(tableOf(await shownCatalogs(context, drive)), kind, projects),
  async 'entries.choices'(context, { drive }) {
    const catalogs = await openCatalogs(context);
    const chosen = catalogs.filter((catalog) => drive === undefined || catalog.drive.name === drive);
    const named = projectsIn(tableOf(chosen));
    const projects = [...new Set([...projectsOf(context, catalogs).keys(), ...named])].sort();
    return {
      topics: [...new Set(chosen.flatMap(topicsOf))],
      projects: projects.map((project) => ({ project, label: projectLabel(project) })),
    };
  },
  'entries.budget': async (context) => ruleBudget(context, await openCatalogs(context)),
  'entries.add': addEntry,
  'entries.edit': editEntry,
  'entries.editMany': (context, { ids, patch }) => editEntries(context, ids, patch),
  'entries.move': moveEntries,
  'entries.forget': (context, input) => forgetEntries(context, input),
  'entries.recall': async (context, request) => ({
    results: await recall(context, { ...request, isByUser: true }),
  }),
};
