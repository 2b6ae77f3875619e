import fc from 'fast-check';
import { entryContent, kinds, verifications } from '../../model/entry';
import { encode, type Encoding } from '../encoding';

/** Set PROPERTY_RUNS to search longer. */
export const seeded = { seed: 20260302, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) };

const pieces = [
  ...[
    'word',
    'Use bun',
    'café',
    '日本語',
    'فارسی',
    '😀',
    '1',
    '12.',
    '1)',
    'true',
    'null',
    '0x1f',
    '2026-03-02',
  ],
  ...[' ', ' ', '  ', '    ', '\t', '\n', '\n\n', '\r\n', '\r', '\u00a0', '\u2028', '\ufeff', '\u0085'],
  ...[
    '-',
    '- ',
    '* ',
    '+',
    '#',
    '# ',
    ' #',
    '>',
    '---',
    '...',
    '===',
    '```',
    '~~~',
    '`',
    '|',
    '| - |',
    '**',
    '_',
  ],
  ...[
    '<!--',
    '-->',
    '<b>',
    '\\',
    '[',
    ']',
    '(',
    ')',
    ';',
    ':',
    ': ',
    '%',
    '%3B',
    '%20',
    '"',
    "'",
    '{',
    '&',
    '!',
  ],
  ...['[source: x]', '[a: b]', '[TODO]', '[[notes]]', '[x](notes.md)', 'type: feedback', 'name:', '## Index'],
];

/** Text made of whatever Markdown, YAML or our metadata gives a meaning to. */
export const awkwardText = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');

const value = awkwardText.map((text) => text.replace(/\r\n?/g, '\n').trim());
const day = fc.constantFrom(null, '2026-01-31', '2025-12-01');

export const awkwardContent = fc
  .record({
    text: awkwardText,
    kind: fc.constantFrom(...kinds),
    verification: fc.constantFrom(...verifications),
    pinned: fc.boolean(),
    paused: fc.boolean(),
    sources: fc.uniqueArray(value, { maxLength: 3 }),
    tags: fc.uniqueArray(value, { maxLength: 2 }),
    title: fc.option(value),
    environment: fc.option(value),
    added: day,
    confirmed: day,
  })
  .map(entryContent);

const lines = [
  ...[
    '',
    '',
    '  ',
    '# Title',
    '## Part',
    '## Index',
    'Heading\n===',
    'Some prose.',
    '---',
    '> quoted',
    '    code',
  ],
  ...[
    '- entry @',
    '- entry @',
    '* entry @ [added: 2026-01-02; mood: calm]',
    '1. entry @',
    '7) entry @',
    '-\tentry @',
  ],
  ...[
    '  - entry @',
    '-   entry @  ',
    '- entry @\n  wrapped [source: a]',
    '- entry @\n\n  more',
    '- [[note-@]]',
    '-',
  ],
  ...[
    '```\n- code\n```',
    '<!--\n- hidden\n-->',
    '| a | b |\n| - | - |\n| 1 | 2 |',
    '```',
    '<!--',
    '- # entry @\n',
  ],
];

/** A note as people save them. Its entries have different texts. */
export const awkwardNote = fc
  .record({
    picked: fc.array(fc.constantFrom(...lines), { maxLength: 10 }),
    endings: fc.constantFrom(['\n'], ['\n'], ['\r\n'], ['\n', '\r\n']),
    isEnded: fc.boolean(),
  })
  .map(({ picked, endings, isEnded }) => {
    const text =
      picked.map((line, index) => line.replace('@', String(index))).join('\n') + (isEnded ? '\n' : '');
    let count = 0;
    return text.replaceAll('\n', () => endings[count++ % endings.length]!);
  });

/** Saves a text in one of the encodings that editors use. */
export const anySaver = fc
  .constantFrom<Encoding>(
    { charset: 'utf-8', bom: false },
    { charset: 'utf-8', bom: true },
    { charset: 'utf-16le', bom: true },
    { charset: 'utf-16be', bom: true },
  )
  .map((encoding) => (text: string) => encode(text, encoding));
