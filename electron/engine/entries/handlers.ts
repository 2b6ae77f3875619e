import type { Handlers } from '@shared/api/command';
import type { entryCommands } from '@shared/api/commands/entries';
import type { Entry, Kind } from '@shared/model/entry';
import { projectLabel } from '@shared/model/wording';
import type { Catalog } from '../catalog/catalog';
import { followId } from '../catalog/follow';
import { openCatalogs } from '../catalog/open-catalog';
import { problemsOf } from '../catalog/problems';
import type { Context } from '../context';
import { projectsOf, ruleBudget } from './budget';
import { facetsOf } from './facets';
import { moveEntries } from './move-entries';
import { hasTopic, recall } from './recall';
import { tableRows } from './table-rows';
import { addEntry, editEntries, editEntry, forgetEntries } from './write-entries';

function entriesOf(catalogs: Catalog[], kind?: Kind): Entry[] {
  if (kind === 'rule') return catalogs.flatMap((catalog) => catalog.rules());
  return catalogs.flatMap((catalog) => catalog.entries()).filter((entry) => !kind || entry.kind === kind);
}

/** Claude's topic files hold one entry each, so they cannot take another. */
function topicsOf(catalog: Catalog): string[] {
  const isTopicFile = (file: string): boolean =>
    catalog.drive.format === 'claude' &&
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
    return { entries, problems: catalogs.flatMap(problemsOf) };
  },
  async 'entries.page'(context, { query, offset, limit }) {
    const { rows } = await tableRows(context, query);
    return { total: rows.length, rows: rows.slice(offset, offset + limit) };
  },
  async 'entries.ids'(context, { query, offset, limit = Infinity }) {
    const { rows } = await tableRows(context, query);
    return { ids: rows.slice(offset, offset + limit).map(({ id }) => id) };
  },
  async 'entries.locate'(context, { query, ids }) {
    const { rows, catalogs } = await tableRows(context, query);
    const current = ids.map((id) => followId(context, catalogs, id)?.id ?? null);
    const indexes = new Map<string | null, number | null>(current.map((id) => [id, null]));
    rows.forEach(({ id }, index) => indexes.has(id) && indexes.set(id, index));
    return { found: current.map((id) => ({ id, index: indexes.get(id) ?? null })) };
  },
  'entries.current': async (context, { id }) => ({
    entry: followId(context, await openCatalogs(context), id),
  }),
  'entries.facets': async (context, { kind, drive }) =>
    facetsOf(entriesOf(await openCatalogs(context, drive), kind)),
  async 'entries.choices'(context, { drive }) {
    const catalogs = await openCatalogs(context);
    const chosen = catalogs.filter((catalog) => drive === undefined || catalog.drive.name === drive);
    const named = entriesOf(chosen).flatMap(({ project }) => project ?? []);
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
  'entries.recall': async (context, request) => ({ results: await recall(context, request) }),
};
