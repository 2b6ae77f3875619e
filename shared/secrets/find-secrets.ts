import { MemdeskError } from '@shared/api/errors';
import { findLabelledValues } from './labelled-values';
import { findPrivateKeys } from './private-keys';
import { findProviderTokens } from './provider-tokens';
import type { Secret } from './secret';

export type { Secret };

/** In order of position, and never overlapping. Nothing in the text can switch the scan off. */
export function findSecrets(text: string): Secret[] {
  const candidates = [...findPrivateKeys(text), ...findProviderTokens(text), ...findLabelledValues(text)];
  const secrets: Secret[] = [];
  for (const candidate of candidates.sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (previous && candidate.start < previous.end) previous.end = Math.max(previous.end, candidate.end);
    else secrets.push(candidate);
  }
  return secrets;
}

export function redactSecrets(text: string): string {
  let redacted = '';
  let position = 0;
  for (const { start, end } of findSecrets(text)) {
    redacted += `${text.slice(position, start)}[redacted]`;
    position = end;
  }
  return redacted + text.slice(position);
}

export function assertNoSecret(text: string): void {
  const [secret] = findSecrets(text);
  if (!secret) return;
  throw new MemdeskError(
    'secret',
    `This text seems to hold a secret (${secret.kind}), so it was not saved.`,
    'Leave the value out, and say where it is kept instead, such as the name of an environment variable.',
  );
}
