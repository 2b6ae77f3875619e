export const errorCodes = [
  'not-found',
  'stale',
  'invalid',
  'too-large',
  'secret',
  'writes-off',
  'busy',
  'read-only',
  'ambiguous',
  'remote',
  'unconfirmed',
  'unavailable',
  'internal',
] as const;

export type ErrorCode = (typeof errorCodes)[number];

/** The one error shape, on every host. Callers branch on `code`, never on the words. */
export interface ErrorBody {
  code: ErrorCode;
  message: string;
  /** What the user can do about it. */
  hint: string;
  /** With `secret`: the fingerprints of the values, for the user's Not a secret. An agent never gets them. */
  suspects?: string[];
}

export class MemdeskError extends Error implements ErrorBody {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint: string,
    readonly suspects?: string[],
  ) {
    super(message);
    this.name = 'MemdeskError';
  }
}

/** An error whose message already names the file that it is about. */
export class FileError extends MemdeskError {}

/** The `code` of a Memdesk, system or library error. */
export function codeOf(error: unknown): string | undefined {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error;
  return hasCode && typeof error.code === 'string' ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const notAllowed = { code: 'read-only', hint: 'Check the permissions of that file and its folder.' } as const;
const diskFull = {
  code: 'unavailable',
  hint: 'The disk is full. Free some space and try again.',
  hintAfterWriting: 'The disk is full. Free some space.',
} as const;

interface SystemError extends Omit<ErrorBody, 'message'> {
  /** For when the change was made, and must not be tried again. */
  hintAfterWriting?: string;
}

const systemErrors: Record<string, SystemError> = {
  EACCES: notAllowed,
  EPERM: notAllowed,
  EROFS: { code: 'read-only', hint: 'The disk is mounted read-only.' },
  ENOSPC: diskFull,
  EDQUOT: diskFull,
  ENOENT: { code: 'not-found', hint: 'Check that the path exists and that its disk is connected.' },
  ENOTDIR: { code: 'invalid', hint: 'Part of that path is a file, not a folder.' },
  ENAMETOOLONG: { code: 'invalid', hint: 'Choose a shorter name.' },
  EBUSY: { code: 'busy', hint: 'Another program has the file open. Try again in a moment.' },
};

/** Refuses to carry out a plan that is no longer the one whose fingerprint the preview gave. */
export function assertAsPreviewed(fingerprint: string, previewed: string | undefined, subject: string): void {
  if (previewed === undefined || previewed === fingerprint) return;
  const hint = 'Nothing was written. Look at it again.';
  throw new MemdeskError('stale', `The ${subject} changed after the preview.`, hint);
}

/** For a failure after the change was written. If told only that it failed, the user would make the change twice. */
export function failedAfterWriting(error: unknown): MemdeskError {
  const { code, message, hint } = toErrorBody(error);
  const remedy = systemErrors[codeOf(error) ?? '']?.hintAfterWriting ?? hint;
  const advice = `Do not repeat the change. ${remedy}`;
  return new MemdeskError(code, `The change was made, but could not be fully recorded: ${message}`, advice);
}

export function toErrorBody(error: unknown): ErrorBody {
  if (error instanceof MemdeskError) {
    const { code, message, hint, suspects } = error;
    return { code, message, hint, ...(suspects && { suspects }) };
  }
  const known = systemErrors[codeOf(error) ?? ''];
  return {
    code: known?.code ?? 'internal',
    message: messageOf(error),
    hint: known?.hint ?? 'This is a fault in Memdesk. Try again, and report it if it happens again.',
  };
}
