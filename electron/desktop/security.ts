import { app, session, shell, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { appUrl, isAppPage } from './app-protocol';

/** Any other scheme could start a program. */
const externalLink = /^(https?:\/\/|mailto:)/;

/** Copy buttons write to the clipboard. Nothing reads it. */
const isAllowedPermission = (permission: string): boolean => permission === 'clipboard-sanitized-write';

function confine(contents: WebContents): void {
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-redirect', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    // The page may reload itself.
    if (!event.isMainFrame || !isAppPage(event.url)) event.preventDefault();
  });
  contents.setWindowOpenHandler(({ url }) => {
    if (externalLink.test(url)) shell.openExternal(url).catch(console.error);
    return { action: 'deny' };
  });
}

/** Denies by default. Call it before the first window exists. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => confine(contents));

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(isAllowedPermission(permission)),
  );
  defaultSession.setPermissionCheckHandler((_, permission) => isAllowedPermission(permission));
  defaultSession.setDevicePermissionHandler(() => false);
  // Outside macOS, a spell checker downloads its dictionaries from Google.
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);

  // Behind the content security policy, a second wall between the page and the network or the disk.
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) => {
    const isDevelopmentServer = url.replace(/^ws/, 'http').startsWith(appUrl);
    answer({ cancel: !isDevelopmentServer });
  });
}

export function isFromAppPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame !== null && senderFrame.parent === null && isAppPage(senderFrame.url);
}
