import * as z from 'zod';
import { kinds, scopes, verifications, type EntryContent, type StoredEntry } from './entry';

export const entryContentSchema = z.object({
  kind: z.enum(kinds),
  text: z.string(),
  title: z.string().nullable(),
  scope: z.enum(scopes),
  project: z.string().nullable(),
  machine: z.string().nullable(),
  verification: z.enum(verifications),
  pinned: z.boolean(),
  paused: z.boolean(),
  sources: z.array(z.string()),
  added: z.string().nullable(),
  confirmed: z.string().nullable(),
  tags: z.array(z.string()),
  environment: z.string().nullable(),
  recheck: z.string().nullable(),
}) satisfies z.ZodType<EntryContent>;

export const storedEntrySchema = entryContentSchema.extend({
  file: z.string(),
  topic: z.string(),
  headings: z.array(z.string()),
  line: z.number(),
  contentKey: z.string(),
}) satisfies z.ZodType<StoredEntry>;
