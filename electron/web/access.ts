import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port, because an ssh tunnel may forward from another one. */
const loopbackHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export function isSameSecret(given: string | null | undefined, secret: string): boolean {
  return timingSafeEqual(digest(given ?? ''), digest(secret));
}

/** False for another site's page, and for another site's name pointed at this machine. */
export function isFromOwnOrigin({ headers }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  return loopbackHost.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** An event stream cannot set a header, so the token may also stand in the query. */
export function hasToken(request: IncomingMessage, url: URL, token: string): boolean {
  const bearer = request.headers.authorization?.replace(/^Bearer /, '');
  return isSameSecret(bearer ?? url.searchParams.get('token'), token);
}

/**
 * Lets a reload fetch the page once the token has left the address. Browsers send a cookie to every port
 * of a host, so this one opens the page's files only, and the token cannot be worked out from it.
 */
export function pageCookie(request: IncomingMessage, token: string): string {
  const port = request.headers.host?.split(':')[1] ?? '80';
  return `memdesk-${port}=${digest(`page:${token}`).toString('base64url')}`;
}

export function hasPageCookie(request: IncomingMessage, token: string): boolean {
  const expected = pageCookie(request, token);
  return (request.headers.cookie ?? '').split(';').some((cookie) => isSameSecret(cookie.trim(), expected));
}
