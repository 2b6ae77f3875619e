import path from 'node:path';
import { app, BrowserWindow, dialog, Menu, nativeTheme, screen, type ContextMenuParams } from 'electron';
import type { AppEvent } from '@shared/api/transport';
import { appUrl } from './app-protocol';
import { channels } from './channels';
import {
  keepOnScreen,
  readWindowState,
  saveWindowState,
  type Bounds,
  type WindowState,
} from './window-state';

export interface AppWindow {
  /** Null while it is closed, which on macOS does not end the app. */
  current(): BrowserWindow | null;
  /** Opens it or brings it to the front, on `route` if one is given. */
  show(route?: string): void;
  send(event: AppEvent): void;
  setTheme(theme: WindowState['theme']): void;
}

const firstSize = { width: 1280, height: 800 };
const crashLoopInterval = 10_000;

/** The renderer's own page colours, so that nothing flashes while it loads or the window grows. */
function backgroundColor(): string {
  return nativeTheme.shouldUseDarkColors ? '#19191c' : '#ffffff';
}

function placeOnScreen(saved: Bounds | undefined): Bounds {
  const primary = screen.getPrimaryDisplay().workArea;
  const centred = {
    x: primary.x + Math.round((primary.width - firstSize.width) / 2),
    y: primary.y + Math.round((primary.height - firstSize.height) / 2),
    ...firstSize,
  };
  return keepOnScreen(saved ?? centred, [
    primary,
    ...screen.getAllDisplays().map(({ workArea }) => workArea),
  ]);
}

/** Electron has no context menu for text. This one appears only where the page offers none. */
function showTextMenu(window: BrowserWindow, { isEditable, selectionText }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return;
  const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
  Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
}

/** A browser asks this by itself. Electron would just refuse to close. */
function confirmsLeaving(window: BrowserWindow): boolean {
  const buttons = ['Keep Editing', 'Discard Changes'];
  const message = 'Some changes are not saved.';
  return dialog.showMessageBoxSync(window, { type: 'warning', message, buttons, cancelId: 0 }) === 1;
}

function reloadAfterCrashes(window: BrowserWindow): void {
  let lastCrash = 0;
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || Date.now() - lastCrash < crashLoopInterval) return;
    lastCrash = Date.now();
    setImmediate(() => window.isDestroyed() || window.reload());
  });
}

function createWindow({ bounds, maximized }: WindowState, route: string | undefined): BrowserWindow {
  const window = new BrowserWindow({
    ...placeOnScreen(bounds),
    minWidth: 720,
    minHeight: 480,
    title: app.name,
    backgroundColor: backgroundColor(),
    icon: process.platform === 'linux' ? path.join(import.meta.dirname, '../renderer/icon.png') : undefined,
    webPreferences: {
      preload: path.join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: process.platform === 'darwin',
    },
  });
  if (maximized) window.maximize();
  window.webContents.on('context-menu', (_, params) => showTextMenu(window, params));
  window.webContents.on('will-prevent-unload', (event) => {
    if (confirmsLeaving(window)) event.preventDefault();
  });
  reloadAfterCrashes(window);
  window.loadURL(route ? `${appUrl}#${route}` : appUrl).catch(console.error);
  return window;
}

/** The app's one window, with the size, place and theme that it had last time. */
export function createAppWindow(): AppWindow {
  const stateFile = path.join(app.getPath('userData'), 'window.json');
  let state = readWindowState(stateFile);
  let window: BrowserWindow | null = null;
  nativeTheme.themeSource = state.theme;
  nativeTheme.on('updated', () => window?.setBackgroundColor(backgroundColor()));

  function remember(change: Partial<WindowState>): void {
    state = { ...state, ...change };
    saveWindowState(stateFile, state);
  }

  function open(route: string | undefined): void {
    const opened = createWindow(state, route);
    opened.on('close', () => remember({ bounds: opened.getNormalBounds(), maximized: opened.isMaximized() }));
    opened.on('closed', () => (window = null));
    window = opened;
  }

  function send(event: AppEvent): void {
    if (window && !window.webContents.isDestroyed()) window.webContents.send(channels.event, event);
  }

  function show(route?: string): void {
    if (!window) return open(route);
    if (window.isMinimized()) window.restore();
    window.show();
    if (route) send({ type: 'navigate', route });
  }

  function setTheme(theme: WindowState['theme']): void {
    nativeTheme.themeSource = theme;
    if (theme !== state.theme) remember({ theme });
  }

  return { current: () => window, show, send, setTheme };
}
