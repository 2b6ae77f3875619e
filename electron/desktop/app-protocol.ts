import { app, protocol } from 'electron';
import { readRendererFile } from '../web/renderer-files';

const scheme = 'memdesk';

/** The one page that the window may show. `npm run dev` swaps in its server; a package never does. */
export const appUrl = (!app.isPackaged && process.env.MEMDESK_DEV_URL) || `${scheme}://app/`;

export function isAppPage(url: string): boolean {
  return url.split('#')[0] === appUrl;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Serves the built renderer and nothing else of the disk, which file:// could not promise. */
export function serveRenderer(folder: string): void {
  protocol.handle(scheme, async (request) => {
    const { host, pathname } = new URL(request.url);
    const file = host === 'app' ? await readRendererFile(folder, pathname) : null;
    return file ? new Response(file.body, { headers: file.headers }) : new Response('', { status: 404 });
  });
}
