/** What a character is to the tokenizer. Those before `digit` cannot start a word. */
export const Kind = {
  separator: 1,
  /** Joins the parts of one name: an underscore, a hyphen or the Persian half-space. */
  joiner: 2,
  /** Belongs to the character before it. */
  mark: 3,
  digit: 4,
  lower: 5,
  upper: 6,
  /** A letter of a script without case, such as Persian. */
  caseless: 7,
  /** Chinese, Japanese, Korean and emoji, where spaces do not tell the words apart. */
  unspaced: 8,
} as const;

type Patterns = [pattern: RegExp, kind: number][];

const knownKinds = new Uint8Array(0x10000);
let unicodePatterns: Patterns | undefined;

const asciiPatterns: Patterns = [
  [/[a-z]/, Kind.lower],
  [/[A-Z]/, Kind.upper],
  [/\d/, Kind.digit],
  [/[_-]/, Kind.joiner],
];

// Built on first use: Unicode classes take milliseconds to compile, and most prompts are ASCII.
function compileUnicodePatterns(): Patterns {
  const sources: [string, number][] = [
    ['[\\u200c\\u2010\\u2011]', Kind.joiner],
    ['[\\p{M}\\u00ad\\u200d-\\u200f\\u2060\\uff9e\\uff9f]', Kind.mark],
    ['\\p{Nd}', Kind.digit],
    ['\\p{Ll}', Kind.lower],
    ['[\\p{Lu}\\p{Lt}]', Kind.upper],
    [
      '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}\\p{sc=Thai}\\u30fc\\uff70\\p{ExtPict}]',
      Kind.unspaced,
    ],
    ['\\p{L}', Kind.caseless],
  ];
  return sources.map(([source, kind]) => [new RegExp(source, 'u'), kind]);
}

function classify(codePoint: number): number {
  const patterns = codePoint < 0x80 ? asciiPatterns : (unicodePatterns ??= compileUnicodePatterns());
  const character = String.fromCodePoint(codePoint);
  return patterns.find(([pattern]) => pattern.test(character))?.[1] ?? Kind.separator;
}

export function kindOf(codePoint: number): number {
  if (codePoint > 0xffff) return classify(codePoint);
  return knownKinds[codePoint] || (knownKinds[codePoint] = classify(codePoint));
}

/** The kind of the character at an offset. Past the end it is a separator. */
export function kindAt(text: string, offset: number): number {
  return offset < text.length ? kindOf(text.codePointAt(offset) ?? 0) : Kind.separator;
}

/** The offset of the character after the one at this offset. */
export function nextOffset(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);
}
