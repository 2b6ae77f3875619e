import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

type ModuleFunction = (
  exports: unknown,
  require: unknown,
  module: unknown,
  file: string,
  folder: string,
) => void;

/** A server may be killed rather than exit, so it saves once it has settled. */
const settlingTime = 3000;

/** V8 checks only the length of the source, so the cache starts with the hash that ends the bundle. */
function fingerprintOf(source: string): Buffer {
  return Buffer.from(source.slice(source.lastIndexOf('//')));
}

function readCache(file: string, fingerprint: Buffer): Buffer | undefined {
  try {
    const cache = fs.readFileSync(file);
    const matches = cache.subarray(0, fingerprint.length).equals(fingerprint);
    return matches ? cache.subarray(fingerprint.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, cache: Buffer): void {
  const draft = `${file}.${process.pid}`;
  try {
    // Not recursive: merely running a command must not create Memdesk's home.
    if (!fs.existsSync(path.dirname(file))) fs.mkdirSync(path.dirname(file));
    fs.writeFileSync(draft, cache, { flush: true });
    fs.renameSync(draft, file);
  } catch {
    // Without a cache, the next start is only slower.
    if (fs.existsSync(draft)) fs.rmSync(draft, { force: true });
  }
}

/** Late, so that the cache also holds the functions that were compiled when they first ran. */
function onceWarm(save: () => void): void {
  process.once('exit', save);
  setTimeout(() => {
    process.off('exit', save);
    save();
  }, settlingTime).unref();
}

/** Like `require`, but keeps V8's compiled code in `cacheFolder`. Any trouble there only costs the gain. */
export function loadBundle(file: string, cacheFolder: string): unknown {
  const source = fs.readFileSync(file, 'utf8');
  const fingerprint = fingerprintOf(source);
  const cacheFile = path.join(
    cacheFolder,
    `${path.basename(file, '.cjs')}-${process.arch}-${process.versions.v8}`,
  );
  const cachedData = readCache(cacheFile, fingerprint);

  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    onceWarm(() => writeCache(cacheFile, Buffer.concat([fingerprint, script.createCachedData()])));
  }

  const loaded = { exports: {} };
  const evaluate = script.runInThisContext() as ModuleFunction;
  evaluate(loaded.exports, createRequire(file), loaded, file, path.dirname(file));
  return loaded.exports;
}
