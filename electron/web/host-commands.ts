import type { Handlers } from '@shared/api/command';
import type { hostCommands } from '@shared/api/commands/host';

/** A browser has no menu, dock or dialogs of ours, and may be on another machine than the files. */
export const browserHandlers: Handlers<typeof hostCommands, null> = {
  'host.describe': () => ({ nativeDialogs: false, nativeMenu: false }),
  'host.pickFolder': () => ({ path: null }),
  'host.setMenu': () => ({}),
  'host.setTheme': () => ({}),
  'host.setBadge': () => ({}),
  'host.background': () => ({ settings: null }),
  'host.setBackground': () => ({}),
  'host.reveal': () => ({}),
};
