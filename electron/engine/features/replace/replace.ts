import type { ReplacedEntry, Replacement, ReplacePreview } from '@shared/api/commands/replace';
import { assertAsPreviewed } from '@shared/api/errors';
import { tryDecode } from '@shared/formats/encoding';
import type { Entry } from '@shared/model/entry';
import { hashOf } from '@shared/model/keys';
import { userActor, type Operation } from '@shared/model/operation';
import { counted } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { readWorkFile } from '@engine/base/git/repository';
import { readOr } from '@engine/base/system/disk';
import { yielding } from '@engine/base/system/yielding';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { entriesInSlices } from '@engine/memory/catalog/entries-in-slices';
import { openCatalogs } from '@engine/memory/catalog/open-catalog';
import { readOnlyReason } from '@engine/memory/drives/describe';
import { repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { applyGroup, operationsOf, type GroupStep } from '@engine/memory/operations/apply-group';
import { stillPresent } from '../entries/resolve-ids';
import { editChanges } from '../entries/write-entries';

interface ReplacePlan extends Pick<ReplacePreview, 'matches' | 'leftAlone'> {
  drives: { drive: DriveRecord; changes: ReplacedEntry[] }[];
}

function patternOf({ find, ignoreCase, wholeWord }: Replacement): RegExp {
  const literal = find.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const letter = '[\\p{L}\\p{M}\\p{N}_]';
  return new RegExp(wholeWord ? `(?<!${letter})${literal}(?!${letter})` : literal, ignoreCase ? 'giu' : 'gu');
}

function countMatches(text: string | null, pattern: RegExp): number {
  return text?.match(pattern)?.length ?? 0;
}

function replaceIn({ text, title }: Entry, pattern: RegExp, replaceWith: string): ReplacedEntry['after'] {
  // A function, so that `$&` in the replacement stays text.
  const replaced = (words: string): string => words.replace(pattern, () => replaceWith).trim();
  return { text: replaced(text), title: title === null ? null : replaced(title) || null };
}

/** Headings, links and metadata are no entry's text, and replacing in them could break a note. */
function notesWithMoreMatches(
  context: Context,
  catalog: Catalog,
  pattern: RegExp,
  inEntries: Map<string, number>,
): string[] {
  const repository = repositoryOf(context, catalog.drive);
  return [...catalog.notes.keys()].filter((file) => {
    const bytes = readOr(null, () => readWorkFile(repository, file));
    return countMatches((bytes && tryDecode(bytes)?.text) ?? null, pattern) > (inEntries.get(file) ?? 0);
  });
}

async function planReplacement(context: Context, replacement: Replacement): Promise<ReplacePlan> {
  const pause = yielding();
  const pattern = patternOf(replacement);
  const plan: ReplacePlan = { drives: [], matches: 0, leftAlone: [] };
  for (const catalog of await openCatalogs(context, replacement.drive)) {
    const { drive } = catalog;
    if (!catalog.available) {
      plan.leftAlone.push({ place: drive.name, reason: 'The drive is unavailable.' });
      continue;
    }
    const readOnly = readOnlyReason(context, drive);
    const changes: ReplacedEntry[] = [];
    const inEntries = new Map<string, number>();
    for (const before of await entriesInSlices(catalog, pause)) {
      const matches = countMatches(before.text, pattern) + countMatches(before.title, pattern);
      if (matches === 0) continue;
      inEntries.set(before.file, (inEntries.get(before.file) ?? 0) + matches);
      const after = replaceIn(before, pattern, replacement.replaceWith);
      if (readOnly !== null || (after.text === before.text && after.title === before.title)) continue;
      if (after.text === '') {
        const reason = 'An entry would be left empty. Forget it instead.';
        plan.leftAlone.push({ place: `${drive.name}/${before.file}:${before.line}`, reason });
        continue;
      }
      changes.push({ before, after });
      plan.matches += matches;
    }
    if (readOnly !== null) {
      if (inEntries.size > 0) plan.leftAlone.push({ place: drive.name, reason: readOnly });
      continue;
    }
    plan.drives.push({ drive, changes });
    for (const file of notesWithMoreMatches(context, catalog, pattern, inEntries)) {
      const reason = 'It is outside any entry, such as in a heading, a link or metadata.';
      plan.leftAlone.push({ place: `${drive.name}/${file}`, reason });
    }
  }
  return plan;
}

function fingerprintOf({ drives }: ReplacePlan): string {
  return hashOf(
    JSON.stringify(drives.flatMap(({ changes }) => changes.map(({ before, after }) => [before.id, after]))),
  );
}

export async function previewReplacement(
  context: Context,
  { limit, ...replacement }: Replacement & { limit?: number },
): Promise<ReplacePreview> {
  const plan = await planReplacement(context, replacement);
  const changes = plan.drives.flatMap((one) => one.changes);
  const { matches, leftAlone } = plan;
  return {
    changes: changes.slice(0, limit),
    total: changes.length,
    matches,
    leftAlone,
    fingerprint: fingerprintOf(plan),
  };
}

export async function applyReplacement(
  context: Context,
  { expected, except, ...replacement }: Replacement & { expected?: string; except: string[] },
): Promise<{ count: number; operations: Operation[] }> {
  const plan = await planReplacement(context, replacement);
  assertAsPreviewed(fingerprintOf(plan), expected, 'entries');

  const left = new Set(except);
  const steps: GroupStep[] = [];
  let count = 0;
  for (const { drive, changes } of plan.drives) {
    const chosen = changes.filter(({ before }) => !left.has(before.id));
    if (chosen.length === 0) continue;
    count += chosen.length;
    steps.push({
      drive,
      actor: userActor,
      summary: `Replace text in ${counted(chosen.length, 'entry', 'entries')}`,
      plan: (catalog) =>
        chosen.flatMap(({ before, after }) => editChanges(context, stillPresent(catalog, before), after)),
    });
  }
  return { count, operations: operationsOf(await applyGroup(context, steps)) };
}
