import type { MenuItemConstructorOptions as NativeItem } from 'electron';
import type { MenuItem } from '@shared/api/commands/host';

export interface MenuContext {
  isMac: boolean;
  hasDevTools: boolean;
  runAction(id: string): void;
  installCommand(): void;
}

const separator: NativeItem = { type: 'separator' };

const oneChord =
  /^((Mod|Ctrl|Alt|Shift)\+)*([!-*,-~]|F\d\d?|Enter|Escape|Tab|Space|Backspace|Delete|Up|Down|Left|Right)$/;

/** On macOS, text fields get these keys only through the menu's roles, so the roles must keep them. */
const textKey = /^(Mod\+[ZXCVA]|(Mod\+Shift|Shift\+Mod)\+Z)$/i;

function acceleratorFor(shortcut: string | undefined, isMac: boolean): string | undefined {
  const chord = shortcut?.replace('Arrow', '') ?? '';
  if (!oneChord.test(chord)) return undefined;
  // macOS cannot show a key without listening for it, and a plain key would be taken from typing.
  if (isMac && (!/Mod|Ctrl/.test(chord) || textKey.test(chord))) return undefined;
  return chord.replace('Mod', 'CmdOrCtrl');
}

function toNativeItem({ id, label, enabled, shortcut }: MenuItem, context: MenuContext): NativeItem {
  return {
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    accelerator: acceleratorFor(shortcut, context.isMac),
    registerAccelerator: false,
    // The renderer has seen the key already, and has acted on it or chosen not to.
    click: (_item, _window, event) => event.triggeredByAccelerator || context.runAction(id),
  };
}

/** A menu of the groups that are not empty, with lines between them. With none, there is no menu. */
function menu(label: string, ...groups: NativeItem[][]): NativeItem[] {
  const submenu = groups.filter((group) => group.length > 0).flatMap((group) => [separator, ...group]);
  return submenu.length > 0 ? [{ label, submenu: submenu.slice(1) }] : [];
}

function roles(...names: NonNullable<NativeItem['role']>[]): NativeItem[] {
  return names.map((role) => ({ role }));
}

/** The renderer's actions among the standard items of the platform. */
export function menuTemplate(items: MenuItem[], context: MenuContext): NativeItem[] {
  const { isMac } = context;
  const actions = (name: MenuItem['menu']): NativeItem[] =>
    items.filter((item) => item.menu === name).map((item) => toNativeItem(item, context));
  const install: NativeItem[] = [
    { id: 'install-command', label: 'Install the memdesk Command…', click: () => context.installCommand() },
  ];
  const typing: NativeItem[] = [
    { role: 'undo', label: 'Undo Typing' },
    { role: 'redo', label: 'Redo Typing' },
  ];
  const hiding = roles('hide', 'hideOthers', 'unhide');

  return [
    ...(isMac ? menu('Memdesk', roles('about'), install, roles('services'), hiding, roles('quit')) : []),
    ...menu('&File', actions('file'), isMac ? [] : install, roles(isMac ? 'close' : 'quit')),
    ...menu(
      '&Edit',
      actions('edit'),
      isMac ? typing : [],
      roles('cut', 'copy', 'paste'),
      isMac ? roles('selectAll') : [],
    ),
    ...menu('E&ntry', actions('entry')),
    ...menu(
      '&View',
      actions('view'),
      roles('resetZoom', 'zoomIn', 'zoomOut'),
      roles('togglefullscreen'),
      context.hasDevTools ? roles('reload', 'toggleDevTools') : [],
    ),
    ...menu('&Go', actions('go')),
    ...(isMac ? roles('windowMenu') : []),
    ...menu('&Help', actions('help'), isMac ? [] : roles('about')).map((help): NativeItem => ({
      ...help,
      role: 'help',
    })),
  ];
}
