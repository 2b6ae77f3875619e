import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../testing/folders';

const loader = path.join(temporaryFolder(), 'loader.cjs');

beforeAll(() => {
  const entryPoints = [path.join(import.meta.dirname, 'load-bundle.ts')];
  buildSync({ entryPoints, outfile: loader, bundle: true, platform: 'node' });
});

/** Each load is a process of its own, as it is in use. */
function setUp(cachePath = 'cache') {
  const folder = temporaryFolder();
  const cacheFolder = path.join(folder, cachePath);
  const build = (word) => writeFiles(folder, { 'host.cjs': `exports.word = () => '${word}';\n// ${word}\n` });
  const program = 'const [, loader, ...args] = process.argv; require(loader).loadBundle(...args).word()';
  const args = ['-p', program, loader, path.join(folder, 'host.cjs'), cacheFolder];
  const load = () => execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();
  const cacheFile = () => path.join(cacheFolder, fs.readdirSync(cacheFolder)[0]);
  build('one');
  return { folder, build, load, cacheFile };
}

describe('loading a bundle', () => {
  it('adds to the cache on the first eight runs, and then only uses it', () => {
    const { load, cacheFile } = setUp();
    for (let run = 0; run < 8; run++) expect(load()).toBe('one');
    const { ino, mtimeMs } = fs.statSync(cacheFile());
    expect(load()).toBe('one');
    expect(fs.statSync(cacheFile())).toMatchObject({ ino, mtimeMs });
  });

  it('never runs the cache of another build of the same length', () => {
    const { load, build } = setUp();
    load();
    build('two');
    expect(load()).toBe('two');
  });

  it('replaces a cache that was cut short', () => {
    const { load, cacheFile } = setUp();
    load();
    const half = Math.floor(fs.statSync(cacheFile()).size / 2);
    fs.truncateSync(cacheFile(), half);
    expect(load()).toBe('one');
    expect(fs.statSync(cacheFile()).size).toBeGreaterThan(half);
  });

  it('works without a home, and creates none', () => {
    const { load, folder } = setUp('home/cache');
    expect(load()).toBe('one');
    expect(fs.readdirSync(folder)).toEqual(['host.cjs']);
  });
});
