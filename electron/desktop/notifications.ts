import { Notification } from 'electron';
import type { EngineEvent } from '@shared/api/transport';
import type { AppWindow } from './window';

/** The latest for each screen. One that nothing refers to is collected, and its click is lost. */
const shown = new Map<string, Notification>();

/** Linux's notification servers read the body as markup. */
function asPlainText(body: string): string {
  if (process.platform !== 'linux') return body;
  return body.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function notify(window: AppWindow, event: Extract<EngineEvent, { type: 'notification' }>): void {
  if (window.current()?.isFocused() || !Notification.isSupported()) return;
  const notification = new Notification({ title: event.title, body: asPlainText(event.body), silent: true });
  notification.on('click', () => window.show(event.route));
  shown.get(event.route)?.close();
  shown.set(event.route, notification);
  notification.show();
}
