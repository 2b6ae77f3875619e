import * as z from 'zod/mini';
import { baseName } from '../formats/paths';
import type { Mention } from './mentions';

type Declared = Partial<Record<'script' | 'package', string[]>>;

const table = z.catch(z.record(z.string(), z.unknown()), {});
const packageTables = /^(?:\w*[dD]ependencies|require(?:-dev)?)$/;

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}

function readJson(text: string): Declared {
  const manifest = table.parse(JSON.parse(text));
  const keysOf = (name: string): string[] => Object.keys(table.parse(manifest[name]));
  const packages = Object.keys(manifest).filter((name) => packageTables.test(name));
  return { script: keysOf('scripts'), package: packages.flatMap(keysOf) };
}

/** Both ways of listing them: the keys of a table, and an array of requirements. */
function readToml(text: string): Declared {
  const sections = text.split(/^(?=\[)/m);
  const keys = (section: string): string[] => captures(section, /^([\w-]+)(?:\.\w+)?\s*=/gm);
  const named = (pattern: RegExp): string[] => sections.filter((section) => pattern.test(section));
  const arrays = captures(text, /^[\w-]*(?:dependencies|dev|test)\s*=\s*\[((?:"[^"\n]*"|[^\]"])*)\]/gm);
  return {
    script: named(/^\[[\w.]*scripts\]/).flatMap(keys),
    package: [
      ...named(/^\[(?!project\.)[^\]\n]*dependencies\]/).flatMap(keys),
      ...captures(text, /^\[[\w.-]*dependencies\.([\w-]+)\]/gm),
      ...arrays.flatMap((array) => captures(array, /"([A-Za-z][\w.-]*)[^"\n]*"/g)),
    ],
  };
}

const readers: [fileName: RegExp, read: (text: string) => Declared][] = [
  [/^(?:package|composer)\.json$/, readJson],
  [/^(?:pyproject|Cargo)\.toml$/, readToml],
  [
    /^(?:GNU)?makefile$|^justfile$/i,
    (text) => ({ script: captures(text, /^([A-Za-z][\w.-]*)[^:=\n]*:(?!=)/gm) }),
  ],
  [/^requirements[\w.-]*\.txt$/, (text) => ({ package: captures(text, /^([A-Za-z][\w.-]*)/gm) })],
  [/^Gemfile$/, (text) => ({ package: captures(text, /^\s*gem\s+['"]([\w.-]+)/gm) })],
  [/^go\.mod$/, (text) => ({ package: captures(text, /\/([\w.-]+?)(?:\/v\d+)? v\d/g) })],
];

export function isManifest(file: string): boolean {
  return (
    !/(?:^|\/)(?:node_modules|vendor)\//.test(file) && readers.some(([name]) => name.test(baseName(file)))
  );
}

/** The scripts and packages that a manifest declares. Null when it cannot be read, which is not "none". */
export function readManifest(file: string, text: string): Mention[] | null {
  const [, read] = readers.find(([name]) => name.test(baseName(file))) ?? [];
  try {
    const { script = [], package: packages = [] } = read?.(text) ?? {};
    return [
      ...script.map((name): Mention => ({ type: 'script', name })),
      ...packages.map((name): Mention => ({ type: 'package', name: name.toLowerCase() })),
    ];
  } catch {
    return null;
  }
}
