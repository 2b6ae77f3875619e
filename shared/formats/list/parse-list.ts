import type { Block, TextBlock } from '../block';
import type { Defaults } from '../fields';
import { isBlank, splitLines } from '../lines';
import { findLinks, type Link } from '../links';
import { topicOf } from '../paths';
import { storedEntry } from '../stored-entry';
import { cutItem, readItem, type ItemContext } from './item';
import { scanNote } from './scan';

/** What a format that uses list entries has to say about them. */
export interface ListRules {
  defaults(file: string, headings: string[]): Defaults;
  /** Whether an item that starts with this link is an index line here. */
  indexes(file: string, headings: string[], link: Link): boolean;
}

/** The link that an item starts with, perhaps after an emoji or in bold. */
function leadingLink(text: string): Link | null {
  const lead = /^[^\p{L}\p{N}[\\`]*(?=\[)/u.exec(text)?.[0];
  if (lead === undefined) return null;
  const start = /^\[\[[^[\]]+\]\]|^\[(?:[^[\]]|\[[^[\]]*\])*\]\([^()]*\)/.exec(text.slice(lead.length, 2000));
  return start && (findLinks(start[0].replaceAll('`', '')).at(-1) ?? null);
}

function indexLink(rules: ListRules, file: string, headings: string[], text: string): Link | null {
  const link = text.includes('[') ? leadingLink(text) : null;
  return link && rules.indexes(file, headings, link) ? { style: link.style, target: link.target } : null;
}

export function itemContext(rules: ListRules, file: string, headings: string[]): ItemContext {
  return {
    defaults: rules.defaults(file, headings),
    isIndexLine: (text) => indexLink(rules, file, headings, text) !== null,
  };
}

export function parseList(rules: ListRules, file: string, text: string): Block[] {
  const lines = splitLines(text);
  const topic = topicOf(file);
  const blocks: Block[] = [];
  let outline: { level: number; title: string }[] = [];
  let headings: string[] = [];
  let context = itemContext(rules, file, headings);
  let line = 0;

  const takeLines = (end: number, role: TextBlock['role'], unclosed: boolean = false): void => {
    for (const source of lines.slice(line, end)) {
      blocks.push({ role: role === 'prose' && isBlank(source) ? 'blank' : role, source, headings, unclosed });
    }
    line = end;
  };

  for (const span of scanNote(lines)) {
    takeLines(span.start, 'prose');
    if (span.type === 'heading') {
      outline = [...outline.filter(({ level }) => level < span.level), span];
      headings = outline.map(({ title }) => title);
      context = itemContext(rules, file, headings);
      takeLines(span.end, 'heading');
    } else if (span.type !== 'item') {
      takeLines(span.end, span.type, span.unclosed);
    } else {
      const itemLines = lines.slice(span.start, span.end);
      const parts = cutItem(itemLines, span.paragraphLines);
      const content = readItem(parts, context);
      if (content.text === '') continue;
      const source = itemLines.join('');
      const link = indexLink(rules, file, headings, parts.words);
      if (link) {
        blocks.push({ role: 'index', source, headings, link });
      } else {
        const entry = storedEntry(content, { file, topic, headings, line: span.start + 1 });
        blocks.push({ role: 'entry', shape: 'item', source, headings, entry });
      }
      line = span.end;
    }
  }
  takeLines(lines.length, 'prose');
  return blocks;
}
