import { contentFields, entryContent, type EntryContent, type StoredEntry } from './entry';

/** An entry for a cache: text, line, headings, and the fields that are not at their defaults. */
export type PackedEntry = [string, number, string[], Partial<EntryContent>];

const defaults = entryContent({ text: '' });
const detailFields = contentFields.filter((field) => field !== 'text');

export function packEntry(entry: StoredEntry): PackedEntry {
  const details: Record<string, unknown> = {};
  for (const field of detailFields) {
    const value = entry[field];
    if (Array.isArray(value) ? value.length > 0 : value !== defaults[field]) details[field] = value;
  }
  return [entry.text, entry.line, entry.headings, details];
}

export function unpackContent([text, , , details]: PackedEntry): EntryContent {
  const content = entryContent(details);
  content.text = text;
  return content;
}
