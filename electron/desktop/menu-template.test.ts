import { describe, expect, it, vi } from 'vitest';
import { menuTemplate } from './menu-template';

function build(isMac, shortcut = undefined) {
  const runAction = vi.fn();
  const action = { id: 'action', label: 'Action', menu: 'edit', enabled: true, shortcut };
  const menus = menuTemplate([action], { isMac, hasDevTools: false, runAction, installCommand: vi.fn() });
  const items = menus.flatMap(({ submenu }) => submenu ?? []);
  return { menus, items, item: items.find(({ id }) => id === 'action'), runAction };
}

describe('the native menu', () => {
  it('runs an action for a click, and leaves its key to the renderer', () => {
    const { item, runAction } = build(true, 'Mod+K');
    item.click(item, undefined, { triggeredByAccelerator: true });
    expect(runAction).not.toHaveBeenCalled();
    item.click(item, undefined, { triggeredByAccelerator: false });
    expect(runAction).toHaveBeenCalledExactlyOnceWith('action');
    expect(item.registerAccelerator).toBe(false);
  });

  it.each([
    ['Mod+K', 'CmdOrCtrl+K', 'CmdOrCtrl+K'],
    ['Mod+ArrowUp', 'CmdOrCtrl+Up', 'CmdOrCtrl+Up'],
    ['N', 'N', undefined],
    ['Backspace', 'Backspace', undefined],
    ['Mod+Z', 'CmdOrCtrl+Z', undefined],
    ['Mod+A', 'CmdOrCtrl+A', undefined],
    ['G R', undefined, undefined],
  ])('shows %s as %s, and on macOS as %s', (shortcut, elsewhere, onMac) => {
    expect(build(false, shortcut).item.accelerator).toBe(elsewhere);
    expect(build(true, shortcut).item.accelerator).toBe(onMac);
  });

  it('has the roles that text fields need on macOS', () => {
    const roles = build(true).items.map(({ role }) => role);
    expect(roles).toEqual(expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']));
  });

  it('leaves out a menu with nothing in it', () => {
    expect(build(false).menus.map(({ label }) => label)).toEqual(['&File', '&Edit', '&View', '&Help']);
  });
});
