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

const exportsByFile = new Map<string, { exports: unknown }>();

/** A server may be killed rather than exit, so it saves once it has settled. */
const settlingTime = 3000;

/** V8 checks only the length of the source, so the cache starts with the hash that ends the bundle. */
function fingerprintOf(source: string): Buffer {
  return Buffer.from(source.slice(source.lastIndexOf('//')));
}

/** One run compiles only what it uses, so the first few each add theirs. A byte after the hash counts them. */
const runsThatAdd = 8;

function readCache(file: string, fingerprint: Buffer): { runs: number; code: Buffer } | undefined {
  try {
    const cache = fs.readFileSync(file);
    if (!cache.subarray(0, fingerprint.length).equals(fingerprint)) return undefined;
    return { runs: cache.readUInt8(fingerprint.length), code: cache.subarray(fingerprint.length + 1) };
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
  const known = exportsByFile.get(file);
  if (known) return known.exports;
  const source = fs.readFileSync(file, 'utf8');
  const fingerprint = fingerprintOf(source);
  const cacheFile = path.join(
    cacheFolder,
    `${path.basename(file, '.cjs')}-${process.arch}-${process.versions.v8}`,
  );
  const cache = readCache(cacheFile, fingerprint);

  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData: cache?.code });
  const runs = cache && !script.cachedDataRejected ? cache.runs : 0;
  if (runs < runsThatAdd) {
    const header = Buffer.concat([fingerprint, Buffer.of(runs + 1)]);
    onceWarm(() => writeCache(cacheFile, Buffer.concat([header, script.createCachedData()])));
  }

  // The hook's seldom-used parts are bundles beside it.
  const requireNamed = createRequire(file);
  const requireAny = (name: string): unknown =>
    name.startsWith('./') ? loadBundle(path.join(path.dirname(file), name), cacheFolder) : requireNamed(name);
  const loaded = { exports: {} };
  exportsByFile.set(file, loaded);
  const evaluate = script.runInThisContext() as ModuleFunction;
  evaluate(loaded.exports, Object.assign(requireAny, requireNamed), loaded, file, path.dirname(file));
  return loaded.exports;
}
