import * as z from 'zod';
import type { Problem } from '../../model/drive';
import { kinds, type Entry } from '../../model/entry';
import { entryContentSchema } from '../../model/entry-schema';
import type { Operation } from '../../model/operation';
import { reads, writes } from '../command';

export const ages = ['day', 'week', 'month', 'older-than-month', 'older-than-six-months', 'undated'] as const;
const sortColumns = ['text', 'scope', 'drive', 'topic', 'added'] as const;

/** Filters combine with AND, and the values of one filter with OR. An empty list filters nothing. */
const entryQuery = z.object({
  kind: z.enum(kinds).optional(),
  search: z.string().default(''),
  drives: z.array(z.string()).default([]),
  /** Names of projects, as `projects.list` gives them. */
  projects: z.array(z.string()).optional(),
  topics: z.array(z.string()).default([]),
  /** Values of the `scopes` facet: `global`, `machine`, or `project:` and its identity. */
  scopes: z.array(z.string()).default([]),
  /** Values of the `sources` facet. */
  sources: z.array(z.string()).default([]),
  states: z.array(z.enum(['pinned', 'paused'])).default([]),
  age: z.enum(ages).optional(),
  /** Without it: the best match first when searching, else pinned and then newest first. */
  sort: z.object({ by: z.enum(sortColumns), descending: z.boolean() }).optional(),
});

export type EntryQuery = z.output<typeof entryQuery>;

/** Only the fields that are present change. `topic` moves the entry to another note of its drive. */
export const entryPatch = z
  .object(entryContentSchema.shape)
  .omit({ added: true, confirmed: true, machine: true })
  .extend({ topic: z.string().min(1), paths: z.array(z.string()) })
  .partial();

export type EntryPatch = z.output<typeof entryPatch>;

export interface FacetValue {
  value: string;
  label: string;
  count: number;
}

export type Facets = Record<'drives' | 'topics' | 'scopes' | 'sources', FacetValue[]>;

export interface RuleBudget {
  limitBytes: number;
  /** What a session gets outside any project (`project: null`, first), and in each known project. */
  projects: { project: string | null; label: string; rules: number; bytes: number }[];
}

const id = z.string().min(1);
const ids = z.array(id).min(1);
const drive = z.string().min(1).optional();

/** Undoing any one of the operations undoes the whole action. Nothing to change gives none. */
interface BulkResult {
  count: number;
  operations: Operation[];
}

export const entryCommands = {
  'entries.list': reads(
    z.object({ drive, kind: z.enum(kinds).optional(), topic: z.string().optional() }),
  ).returns<{ entries: Entry[]; problems: Problem[] }>(),
  'entries.page': reads(
    z.object({ query: entryQuery, offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{
    total: number;
    /** How many of the total are only similar to the search. */
    similar: number;
    rows: Entry[];
  }>(),
  /** The ids of the rows from `offset`, or of all: for selecting rows that were never drawn. */
  'entries.ids': reads(
    z.object({
      query: entryQuery,
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).optional(),
      /** Leaves out the rows that are only similar, unless all are. */
      matchesOnly: z.boolean().default(false),
    }),
  ).returns<{ ids: string[] }>(),
  /**
   * Where each id is now, following edits by anybody. `id` is null when the entry is gone, and
   * `index` is null when the query hides it.
   */
  'entries.locate': reads(z.object({ query: entryQuery, ids: z.array(id) })).returns<{
    found: { id: string | null; index: number | null; isSimilar?: true }[];
  }>(),
  /** The entry as it is now, following edits by anybody, or null when it is gone. */
  'entries.current': reads(z.object({ id })).returns<{ entry: Entry | null }>(),
  'entries.facets': reads(
    z.object({ kind: z.enum(kinds).optional(), drive, projects: entryQuery.shape.projects }),
  ).returns<Facets>(),
  /** What a form may offer for a drive: its notes that take entries, and the known projects. */
  'entries.choices': reads(z.object({ drive })).returns<{
    topics: string[];
    projects: { project: string; label: string }[];
  }>(),
  'entries.budget': reads(z.object({})).returns<RuleBudget>(),
  /** Without `drive`, it goes to `personal`, which is made if need be. Without `topic`, to a fitting note. */
  'entries.add': writes(entryPatch.extend({ text: z.string(), drive, cwd: z.string().optional() })).returns<{
    entry: Entry;
    operation: Operation;
  }>(),
  /** Fails with `stale` when the entry has changed since. `operation` is null when nothing differed. */
  'entries.edit': writes(z.object({ id, patch: entryPatch, drive, cwd: z.string().optional() })).returns<{
    entry: Entry;
    operation: Operation | null;
  }>(),
  'entries.editMany': writes(
    z.object({
      ids,
      patch: entryPatch.pick({ kind: true, pinned: true, paused: true, scope: true, project: true }),
    }),
  ).returns<BulkResult>(),
  /** To another note, another drive (of any format), or both. */
  'entries.move': writes(
    z.object({ ids, drive, topic: z.string().min(1).optional(), copy: z.boolean().default(false) }),
  ).returns<BulkResult>(),
  /** One unknown id fails it all. */
  'entries.forget': writes(z.object({ ids, drive })).returns<{
    forgotten: Entry[];
    operations: Operation[];
  }>(),
  /** Searches what applies in `cwd`, or one whole drive. With no query, everything. */
  'entries.recall': reads(
    z.object({
      query: z.string().optional(),
      topic: z.string().optional(),
      limit: z.int().min(1).optional(),
      drive,
      cwd: z.string(),
    }),
  ).returns<{ results: Entry[] }>(),
};
