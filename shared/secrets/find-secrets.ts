import { findLabelledValues } from './labelled-values';
import { findPrivateKeys } from './private-keys';
import { findCutTokens, findRandomTokens } from './random-tokens';
import { isDistinctive, mapStrings, redactedMark, replaceValues } from './redaction';
import type { Secret } from './secret';
import { findWithSecretlint } from './secretlint-rules';

export type { Secret };

/** True for a value that the user has marked Not a secret. */
export type IsAllowed = (value: string) => boolean;

export interface SecretValue {
  kind: string;
  value: string;
}

/** Too short for a token, and with no room for a label. */
const plainWord = /^[\w-]{0,19}$/;
/** Every token has a run this long, and most text has none. */
const longRun = /[\w+/.-]{20}/;

function findCandidates(text: string): Secret[] {
  const tokens = longRun.test(text) ? [...findWithSecretlint(text), ...findRandomTokens(text)] : [];
  return [...findPrivateKeys(text), ...tokens, ...findCutTokens(text), ...findLabelledValues(text)];
}

function withoutAllowed(text: string, secrets: Secret[], isAllowed?: IsAllowed): Secret[] {
  return isAllowed ? secrets.filter(({ start, end }) => !isAllowed(text.slice(start, end))) : secrets;
}

/** In order of position, and never overlapping. Nothing in the text can switch the scan off. */
export function findSecrets(text: string, isAllowed?: IsAllowed): Secret[] {
  if (plainWord.test(text)) return [];
  const secrets: Secret[] = [];
  for (const candidate of findCandidates(text).sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (previous && candidate.start < previous.end) previous.end = Math.max(previous.end, candidate.end);
    else secrets.push(candidate);
  }
  return withoutAllowed(text, secrets, isAllowed);
}

const secretFieldName = /^[\w -]{0,30}(?:pass(?:word|wd|phrase)|pwd|secret|token|api[ _-]?key)$/i;

/** Names and paths repeat, and an answer is scanned as data and again as it leaves. It holds no secret, allowed or not. */
const cleanTexts = new Set<string>();
const maxCleanTexts = 1000;
const maxCleanLength = 2000;

function findUnlessClean(text: string, isAllowed?: IsAllowed): Secret[] {
  if (cleanTexts.has(text)) return [];
  const secrets = findSecrets(text);
  if (secrets.length === 0 && text.length <= maxCleanLength) {
    if (cleanTexts.size === maxCleanTexts) cleanTexts.clear();
    cleanTexts.add(text);
  }
  return withoutAllowed(text, secrets, isAllowed);
}

/** A field's name can be what gives its value away, as in `{password: …}`. */
function findInField(text: string, name: string | undefined, isAllowed?: IsAllowed): Secret[] {
  if (name === undefined || !secretFieldName.test(name)) return findUnlessClean(text, isAllowed);
  const label = `${name}: `;
  return findSecrets(label + text, isAllowed)
    .map(({ kind, start, end }) => ({ kind, start: start - label.length, end: end - label.length }))
    .filter(({ start }) => start >= 0);
}

/** Calls `replace` for each string of the data that holds secrets. */
function mapSecrets<Data>(
  data: Data,
  isAllowed: IsAllowed | undefined,
  replace: (text: string, secrets: Secret[]) => string,
): Data {
  return mapStrings(data, (text, name) => {
    const secrets = findInField(text, name, isAllowed);
    return secrets.length > 0 ? replace(text, secrets) : text;
  });
}

/** The distinct secrets in a text, or in any field of some data. */
export function secretsIn(data: unknown, isAllowed?: IsAllowed): SecretValue[] {
  const kinds = new Map<string, string>();
  mapSecrets(data, isAllowed, (text, secrets) => {
    for (const { kind, start, end } of secrets) kinds.set(text.slice(start, end), kind);
    return text;
  });
  return [...kinds].map(([value, kind]) => ({ kind, value }));
}

/** The one redaction: of a text, or of every field of some data. A secret's unlabelled repeats go too. */
export function redactSecrets<Data>(data: Data, isAllowed?: IsAllowed): Data {
  const values: string[] = [];
  const redacted = mapSecrets(data, isAllowed, (text, secrets) => {
    let result = '';
    let position = 0;
    for (const { start, end } of secrets) {
      result += text.slice(position, start) + redactedMark;
      values.push(text.slice(start, end));
      position = end;
    }
    return result + text.slice(position);
  });
  return replaceValues(redacted, values.filter(isDistinctive));
}
