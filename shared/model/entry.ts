export const kinds = ['rule', 'fact'] as const;
export const scopes = ['global', 'project', 'machine'] as const;
export const verifications = ['observed', 'user-confirmed', 'unverified'] as const;

export type Kind = (typeof kinds)[number];
export type Scope = (typeof scopes)[number];
export type Verification = (typeof verifications)[number];

/** Everything that a change can set on an entry. */
export interface EntryContent {
  kind: Kind;
  /** Trimmed; without list marker, metadata or front matter. */
  text: string;
  title: string | null;
  scope: Scope;
  /** In a stored entry, null with scope `project` means the project of its drive. */
  project: string | null;
  machine: string | null;
  verification: Verification;
  pinned: boolean;
  /** A paused entry is kept, but given to no agent. */
  paused: boolean;
  sources: string[];
  /** YYYY-MM-DD. */
  added: string | null;
  /** The day on which it was last said again or checked. */
  confirmed: string | null;
  /** Globs of the files that it holds for: its own, else those of its note. Empty means every file. */
  paths: string[];
  /** These three exist only in peqa notes. */
  tags: string[];
  environment: string | null;
  recheck: string | null;
}

export interface MetadataPair {
  key: string;
  /** Still percent-encoded. */
  value: string;
}

/** An entry as a note holds it. */
export interface StoredEntry extends EntryContent {
  /** Relative to the drive's folder, with forward slashes. */
  file: string;
  /** The note's path without `.md`; for peqa, the category. */
  topic: string;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The line that introduces its list, such as "Never do these:". */
  leadIn: string | null;
  /** The metadata of a list item that only another tool understands, as it is written. */
  otherKeys?: MetadataPair[];
  /** Where it starts, counted from 1. */
  line: number;
  /** Hashes its text, scope and project. Exact repeats share it. */
  contentKey: string;
}

/** An entry as commands return it. */
export interface Entry extends Omit<StoredEntry, 'kind'> {
  /** Its key and its drive. An id read before somebody else's edit no longer matches. */
  id: string;
  drive: string;
  /** A passage is a paragraph of prose that a search found. It cannot be edited or forgotten. */
  kind: Kind | 'passage';
  /** Set when `project` was filled in from the drive, and is not in the entry's file. */
  projectFromDrive?: true;
  /** Set on a row of the table that is near the search, but lacks some of its words. */
  isSimilar?: true;
  /** Set on such a row while meaning is on. */
  foundByMeaning?: true;
}

export function entryContent(fields: Partial<EntryContent>): EntryContent {
  return {
    kind: fields.kind ?? 'fact',
    text: fields.text ?? '',
    title: fields.title ?? null,
    scope: fields.scope ?? 'global',
    project: fields.project ?? null,
    machine: fields.machine ?? null,
    verification: fields.verification ?? 'unverified',
    pinned: fields.pinned ?? false,
    paused: fields.paused ?? false,
    sources: fields.sources ?? [],
    added: fields.added ?? null,
    confirmed: fields.confirmed ?? null,
    paths: fields.paths ?? [],
    tags: fields.tags ?? [],
    environment: fields.environment ?? null,
    recheck: fields.recheck ?? null,
  };
}

export const contentFields = Object.keys(entryContent({ text: '' })) as (keyof EntryContent)[];

export function sameField(left: EntryContent, right: EntryContent, field: keyof EntryContent): boolean {
  const [one, other] = [left[field], right[field]];
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

export function sameContent(left: EntryContent, right: EntryContent): boolean {
  return contentFields.every((field) => sameField(left, right, field));
}
