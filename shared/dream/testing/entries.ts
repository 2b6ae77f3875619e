import { storedEntry } from '../../formats/stored-entry';
import { entryContent } from '../../model/entry';

/** Entries of one drive, in order. Each is its text, or its text with other fields. */
export function entries(...given) {
  return given.map((item, index) => {
    const { file = 'facts.md', headings = [], ...fields } = typeof item === 'string' ? { text: item } : item;
    const place = { file, topic: file.replace(/\.md$/, ''), headings, line: index + 1 };
    return storedEntry(entryContent(fields), place);
  });
}
