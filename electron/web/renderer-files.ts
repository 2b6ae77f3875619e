import fs from 'node:fs/promises';
import path from 'node:path';

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // CodeMirror and the toasts insert style elements.
  "style-src 'self' 'unsafe-inline'",
  // CodeMirror draws some marks with data: images. Nothing loads from the network.
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Sent with every response, by the desktop app and by `memdesk ui`. */
export const securityHeaders = {
  'Content-Security-Policy': contentSecurityPolicy,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
};

const contentTypes = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

const aliases = new Map([
  ['/', '/index.html'],
  ['/favicon.ico', '/icon.png'],
]);

/** No segment starts with a dot, and nothing is escaped, so such a path cannot leave its folder. */
const plainPath = /^(\/[\w-][\w.-]*)+$/;

export interface RendererFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** The built file that a URL's path names, or null. */
export async function readRendererFile(folder: string, urlPath: string): Promise<RendererFile | null> {
  const file = aliases.get(urlPath) ?? urlPath;
  const contentType = contentTypes.get(path.extname(file));
  if (!contentType || !plainPath.test(file)) return null;

  const body = await fs.readFile(path.join(folder, file)).catch(() => null);
  if (!body) return null;
  // The build names each asset after its content.
  const caching = file.startsWith('/assets/') ? 'private, max-age=31536000, immutable' : 'no-store';
  return { body, headers: { ...securityHeaders, 'Content-Type': contentType, 'Cache-Control': caching } };
}
