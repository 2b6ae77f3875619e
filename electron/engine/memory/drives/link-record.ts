import path from 'node:path';
import * as z from 'zod/mini';
import type { Context } from '@engine/base/context/context';
import { withHomeLock } from '@engine/base/home/home-lock';
import { readStored, writeStored } from '@engine/base/home/stored-file';
import { readIfPresent, readOr } from '@engine/base/system/disk';

const word = z.nullable(z.string().check(z.maxLength(500)));

/** What a drive is, in terms that hold on every machine. It never has a path. */
export const slotSchema = z.object({
  kind: z.enum(['personal', 'instructions', 'agent']),
  /** A personal drive's name, or a subagent's. */
  name: word,
  /** For instruction files, only where that agent's home has been moved out of the user's. */
  agent: word,
  project: word,
});

export type Slot = z.output<typeof slotSchema>;

const memberSchema = z.object({
  slot: slotSchema,
  branch: z.string(),
  isCarried: z.boolean(),
  /** The drive's project when it joined. A drive that is given another project joins anew. */
  project: z.nullable(z.string()),
  /** Tells its folder from a later one at the same path. */
  birth: z.nullable(z.string()),
  /** For a drive with its own repository, the only branch of it that is carried. */
  localBranch: z.nullable(z.string()),
  /** When memory from another machine first went into its folder, if that was after linking. */
  placedAt: z.optional(z.string()),
  /** For kept memory that has moved into place: its files and history as they were then. */
  retiredAs: z.optional(z.string()),
});

export type LinkMember = z.output<typeof memberSchema>;

const decisions = z.record(z.string(), z.boolean());
const file = 'link.json';
const format = {
  version: 1,
  backedUp: true,
  schema: z.object({
    /** Null after unlinking. The rest is kept, so that linking again finds each drive's branch. */
    url: z.nullable(z.string()),
    /** The user's yes to a remote that holds something else too. */
    sharesRemote: z.boolean(),
    /** Whether to carry an owner's projects, and a branch whatever its owner and reach. */
    owners: decisions,
    branches: decisions,
    /** By drive id. */
    members: z.record(z.string(), memberSchema),
  }),
};

/** This machine's part in the link. None of it is ever sent. */
export type LinkRecord = z.output<typeof format.schema>;

/** Every drive asks, so the file is parsed again only when its bytes differ. */
const parsed = new Map<string, { bytes: Buffer; link: LinkRecord }>();

export function readLink(context: Context): LinkRecord {
  const blank = { url: null, sharesRemote: false, owners: {}, branches: {}, members: {} };
  const bytes = readIfPresent(path.join(context.home, file));
  const known = parsed.get(context.home);
  if (bytes === null) return blank;
  if (known?.bytes.equals(bytes)) return known.link;
  const link = readStored(context, file, format) ?? blank;
  parsed.set(context.home, { bytes, link });
  return link;
}

export function updateLink(
  context: Context,
  update: (link: LinkRecord) => Partial<LinkRecord>,
): Promise<void> {
  return withHomeLock(context, 'link', () => {
    const before = readLink(context);
    const after = { ...before, ...update(before) };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    writeStored(context, file, format, after);
    context.emit({ type: 'changed' });
  });
}

/** Where the link carries a drive, or null. A link that cannot be read is reported by its own commands. */
export function linkOf(context: Context, { id }: { id: string }): { url: string; branch: string } | null {
  const link = readOr(null, () => readLink(context));
  const member = link?.members[id];
  return link?.url && member?.isCarried ? { url: link.url, branch: member.branch } : null;
}
