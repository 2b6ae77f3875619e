import { isLiteralPassword, looksLikeKey, looksLikePassword } from './real-value';
import type { Secret } from './secret';

interface Label {
  kind: string;
  /** Ends with one group: the value. */
  pattern: RegExp;
  isReal: (value: string, label: string) => boolean;
}

const passwordWord = 'pass(?:word|wd|phrase)|[_-]p(?:ass|wd)|senha|contrase[ñn]a|رمز(?: عبور)?|گذرواژه|پسورد';
const keyWord =
  'secret|token|credentials?|(?:api|access|secret|private|account|auth|license|signing|encryption|master)[ _-]?key' +
  '|_key|chave|clave|segredo|secreto|توکن|کلید';
const assigned = '["\'`*]{0,3}[ \\t]{0,4}(?:=>|:=|[:=])';
/** "is", or "for the staging database is". */
const described =
  '(?: (?:for|of|on|to|in|d[aeo]|del|para)(?: [^\\s.,;:=]{1,30}){1,5}?)?(?: (?:is|was|é|es|to)(?: now)?:?|:)(?= )';
const value = '[ \\t*]{0,6}["\'`“]?([!#-&(-+\\--:<-_a-~]{4,2000})';

function after(word: string): RegExp {
  return new RegExp(`(?:${word})(?:${assigned}|${described}|(?= ))${value}`, 'gi');
}

function isRealPassword(found: string, label: string): boolean {
  const isSetting = /=["']$/.test(label) || (/^[A-Z_]+=$/.test(label) && /^[A-Za-z]+$/.test(found));
  if (isSetting) return isLiteralPassword(found);
  // With no "is" or "=" between, only a value that mixes letters and digits is taken for the password.
  const isBare = /^\S+ ["'`]?$/.test(label) && !/[:=]/.test(label);
  return looksLikePassword(found) && (!isBare || /[A-Za-z]{2}.?\d/.test(found));
}

const labels: Label[] = [
  {
    kind: 'password in a URL',
    pattern: /:\/\/[^\s:/@]{0,100}:([^\s/@]{1,500})(?=@[\w[])/g,
    isReal: isLiteralPassword,
  },
  { kind: 'password', pattern: after(passwordWord), isReal: isRealPassword },
  { kind: 'key or token', pattern: after(keyWord), isReal: looksLikeKey },
  {
    kind: 'authorization header',
    pattern: /(?:bearer|authorization: basic) ([\w.~+/=-]{16,4000})/gi,
    isReal: looksLikeKey,
  },
];

/** Far cheaper to compile than the patterns, and most prompts have none of these words. */
const anyLabel = new RegExp(`${passwordWord}|${keyWord}|://|bearer|authorization`);

/** Values of no known shape, given away by what stands before them: `password=…`, "the API key is …". */
export function findLabelledValues(text: string): Secret[] {
  if (!anyLabel.test(text.toLowerCase())) return [];
  return labels.flatMap((label) => findAfterLabel(text, label));
}

function findAfterLabel(text: string, { kind, pattern, isReal }: Label): Secret[] {
  const found: Secret[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [whole, written = ''] = match;
    const start = match.index + whole.length - written.length;
    const candidate = withoutClosingPunctuation(written);
    if (isReal(candidate, text.slice(match.index, start))) {
      found.push({ kind, start, end: start + candidate.length });
    } else if (written.length < 100) {
      // What was taken for a value may be the next label, as in "secret password=…".
      pattern.lastIndex = start;
    }
  }
  return found;
}

function withoutClosingPunctuation(written: string): string {
  if (written.endsWith('...')) return written;
  let end = written.length;
  while (end > 0 && '.:?)]}*'.includes(written.charAt(end - 1))) end -= 1;
  return written.slice(0, end);
}
