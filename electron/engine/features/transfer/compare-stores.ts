import path from 'node:path';
import * as z from 'zod/mini';
import { findRelations } from '@shared/dream/relations';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { parseJson } from '@shared/formats/parse-json';
import type { StoredEntry } from '@shared/model/entry';
import { hashOf } from '@shared/model/keys';
import type { Context } from '@engine/base/context/context';
import { writeAtomically } from '@engine/base/system/atomic-file';
import { readOr, readTextIfPresent, tryOnDisk } from '@engine/base/system/disk';
import { yielding } from '@engine/base/system/yielding';
import { contradictionsAcross, type HeldEntry } from '@engine/memory/catalog/across-drives';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { listDrives } from '@engine/memory/drives/registry';

// Comparing entries is most of an audit's work, so the last result is kept. It holds positions, and no text.

declare const BUILD_ID: string;

/** The position of a store, and of an entry in it. */
const sideSchema = z.tuple([z.int(), z.int()]);
const pairSchema = z.object({ type: z.enum(['duplicate', 'contradiction']), sides: z.array(sideSchema) });
const keptSchema = z.object({ version: z.literal(1), inputs: z.string(), pairs: z.array(pairSchema) });

type Pair = z.output<typeof pairSchema>;
type OwnPair = Pick<Pair, 'type'> & { positions: number[] };

export type RelatedEntries = Pick<Pair, 'type'> & { sides: HeldEntry[] };

/** The window asks again after every change, and most stores stay as they were. */
const compared = new WeakMap<Catalog, Promise<OwnPair[]>>();

async function compareWithin(catalog: Catalog): Promise<OwnPair[]> {
  const counted = new Set<StoredEntry>();
  const entries = [...catalog.notes.keys()].flatMap((file) => catalog.storedIn(file));
  const positions = new Map(entries.map((entry, position) => [entry, position]));
  return (await findRelations(entries)).flatMap(({ type, older, newer }): OwnPair[] => {
    // Three identical entries make three pairs, but only two of them are redundant.
    if (type === 'alike' || (type === 'repeats' && counted.has(newer))) return [];
    // Two instruction files may say the same on purpose, each to another agent.
    if (type === 'repeats' && holdsOnlyInstructions(catalog.drive) && older.file !== newer.file) return [];
    if (type === 'repeats') counted.add(newer);
    return [
      {
        type: type === 'repeats' ? 'duplicate' : 'contradiction',
        positions: [older, newer].flatMap((entry) => positions.get(entry) ?? []),
      },
    ];
  });
}

async function compareAll(catalogs: Catalog[], originals: Catalog[]): Promise<Pair[]> {
  const pairs: Pair[] = [];
  const pause = yielding();
  for (const [store, catalog] of catalogs.entries()) {
    await pause();
    const own = compared.get(catalog) ?? compareWithin(catalog);
    compared.set(catalog, own);
    for (const { type, positions } of await own)
      pairs.push({ type, sides: positions.map((position) => [store, position]) });
  }
  const sideOf = ({ catalog, entry }: HeldEntry): Pair['sides'][number] => [
    catalogs.indexOf(catalog),
    catalog.entries().findIndex(({ id }) => id === entry.id),
  ];
  for (const sides of contradictionsAcross(originals))
    pairs.push({ type: 'contradiction', sides: sides.map(sideOf) });
  return pairs;
}

function inputsOf(catalogs: Catalog[]): string {
  const contentOf = ({ drive, notes }: Catalog): string =>
    JSON.stringify([drive, [...notes.values()].map(({ note }) => [note.file, note.revision, note.entries])]);
  return hashOf(BUILD_ID, ...catalogs.map(contentOf));
}

/** The repeats and contradictions within each store, and the contradictions between the `originals` among them. */
export async function compareStores(
  context: Context,
  catalogs: Catalog[],
  originals: Catalog[],
): Promise<RelatedEntries[]> {
  const file = path.join(context.home, 'cache', 'audit.json');
  const inputs = inputsOf(catalogs);
  const kept = keptSchema.safeParse(parseJson(readOr(null, () => readTextIfPresent(file)) ?? '')).data;
  const pairs = kept?.inputs === inputs ? kept.pairs : await compareAll(catalogs, originals);
  // Until the user adds a drive, Memdesk only looks.
  if (kept?.inputs !== inputs && listDrives(context).length > 0)
    tryOnDisk(() => writeAtomically(file, JSON.stringify({ version: 1, inputs, pairs }), { durable: false }));

  const entryAt = ([store, position]: Pair['sides'][number]): HeldEntry[] => {
    const catalog = catalogs[store];
    const entry = catalog?.entries()[position];
    return catalog && entry ? [{ catalog, entry }] : [];
  };
  return pairs.map(({ type, sides }) => ({ type, sides: sides.flatMap(entryAt) }));
}
