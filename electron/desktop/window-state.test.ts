import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../testing/folders';
import { keepOnScreen, readWindowState } from './window-state';

const laptop = { x: 0, y: 25, width: 1440, height: 875 };
const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: -2400, y: 100, width: 2000, height: 1200 };

describe('the remembered window', () => {
  it('stays where it was while its screen is there', () => {
    expect(keepOnScreen(onMonitor, [laptop, monitor])).toEqual(onMonitor);
  });

  it('moves and shrinks to the first screen when its own is gone', () => {
    expect(keepOnScreen(onMonitor, [laptop])).toEqual(laptop);
  });

  it('is pulled in when it hangs over an edge', () => {
    const bounds = { x: 1000, y: 0, width: 900, height: 600 };
    expect(keepOnScreen(bounds, [laptop, monitor])).toEqual({ ...bounds, x: 540, y: 25 });
  });

  it.each(['', '{"version":1,"maxi', '{"version":2}'])('starts afresh from the file %j', (content) => {
    const folder = writeFiles(temporaryFolder(), { 'window.json': content });
    expect(readWindowState(`${folder}/window.json`)).toEqual({
      version: 1,
      maximized: false,
      theme: 'system',
    });
  });
});
