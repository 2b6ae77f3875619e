import { endingOf, isBlank, withoutEnding } from './lines';

// Front matter is read by lines, not as YAML: agents write colons, quotes and ` #` into plain values, which
// a YAML parser rejects or cuts. Lines also let an edit leave every other byte alone.

const keyLine = /^([ \t]*)([A-Za-z_][\w-]*)[ \t]*:(?:[ \t]+(.*))?$/s;
const flagKeys = /^(pinned|paused)$/;

export interface FrontMatterField {
  key: string;
  values: string[];
  indent: string;
  /** Its lines, counted from 0 at the opening `---`. */
  start: number;
  end: number;
}

/** How many lines the front matter takes, with both fences; 0 when there is none. */
export function frontMatterLength(lines: string[]): number {
  const open = lines.findIndex((line) => !isBlank(line));
  if (lines[open]?.trimEnd() !== '---') return 0;
  const close = lines.findIndex((line, index) => index > open && /^(---|\.\.\.)\s*$/.test(line));
  // A rule across the page is followed by Markdown, not by a key.
  const first = lines.slice(open + 1, close).find((line) => !isBlank(line) && !line.startsWith('#'));
  return close > 0 && first !== undefined && keyLine.test(withoutEnding(first)) ? close + 1 : 0;
}

function unquote(value: string): string {
  const inner = value.slice(1, -1);
  const isIn = (quote: string): boolean =>
    value.length > 1 && value.startsWith(quote) && value.endsWith(quote);
  if (isIn("'") && !inner.replaceAll("''", '').includes("'")) return inner.replaceAll("''", "'");
  if (!isIn('"') || /["\\]/.test(inner.replace(/\\./gs, ''))) return value;
  try {
    return String(JSON.parse(value));
  } catch {
    return inner;
  }
}

function readValues(first: string, rest: string[]): string[] {
  const more = rest.map((line) => line.trim()).filter(Boolean);
  if (first === '' && more.length > 0 && more.every((line) => line.startsWith('- '))) {
    return more.map((line) => unquote(line.slice(2).trim()));
  }
  if (/^[|>][+-]?$/.test(first)) return [more.join(' ')];
  return [unquote([first, ...more].join(' ').trim())];
}

/** Every key at any depth, in order. `lines` are those of the front matter, with both fences. */
export function readFrontMatter(lines: string[]): FrontMatterField[] {
  const fields: FrontMatterField[] = [];
  const last = lines.length - 1;
  for (let start = 1; start < last; start++) {
    const [, indent = '', key, written = ''] = keyLine.exec(withoutEnding(lines[start] ?? '')) ?? [];
    if (key === undefined) continue;
    const first = written.trim();
    const continues = (line: string): boolean => {
      if (first === '' && keyLine.test(withoutEnding(line))) return false;
      const depth = line.length - line.trimStart().length;
      const isOurKey = !/^[|>"']/.test(first) && /^\s*(type|description):\s/.test(line);
      return !isOurKey && (depth > indent.length || (first === '' && line.trimStart().startsWith('- ')));
    };
    let end = start + 1;
    while (end < last && continues(lines[end] ?? '')) end++;
    fields.push({ key, values: readValues(first, lines.slice(start + 1, end)), indent, start, end });
    start = end - 1;
  }
  return fields;
}

function quoted(value: string): string {
  const isPlain =
    /^\p{L}[\p{L}\p{N} ,./()'_-]*$/u.test(value) && !/^(true|false|null|yes|no|on|off)$| $/i.test(value);
  if (isPlain || /^\d{4}-\d\d-\d\d$/.test(value)) return value;
  // JSON leaves these raw, and YAML takes them for line breaks or refuses them.
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g, escape);
}

/** Sets, or with no values removes, one key. A new key goes last, at the depth of `beside`. */
export function setFrontMatter(lines: string[], key: string, values: string[], beside?: string): string[] {
  const fields = readFrontMatter(lines);
  const named = (name?: string): FrontMatterField | undefined =>
    fields.find((field) => field.key.toLowerCase() === name?.toLowerCase());
  const present = named(key);
  const sibling = named(beside);
  const indent = present?.indent ?? sibling?.indent ?? '';
  const ending = endingOf(lines[0] ?? '');
  const label = `${indent}${present?.key ?? key}:`;
  const written =
    values.length > 1
      ? [label, ...values.map((value) => `${indent}  - ${quoted(value)}`)]
      : values.map((value) => `${label} ${flagKeys.test(key) ? value : quoted(value)}`);

  const outdented = fields.find(
    (field) => field.start > (sibling?.start ?? 0) && field.indent.length < indent.length,
  );
  const position = outdented?.start ?? lines.length - 1;
  const replacement = written.map((line) => line + ending);
  return [
    ...lines.slice(0, present?.start ?? position),
    ...replacement,
    ...lines.slice(present?.end ?? position),
  ];
}
