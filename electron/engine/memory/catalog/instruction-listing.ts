import path from 'node:path';
import { groupBy } from '@shared/collections/group-by';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { isHidden, isMarkdown } from '@shared/formats/paths';
import { agentIds } from '@shared/model/agent';
import type { LoadedSource } from '@shared/model/agent-source';
import type { Problem } from '@shared/model/drive';
import type { Context } from '@engine/base/context/context';
import { engineState } from '@engine/base/context/engine-state';
import { resolveInProject } from '@engine/base/projects/project-links';
import { isInside } from '@engine/base/projects/working-copy';
import { loadSources, readerFor } from '../drives/load-sources';
import { nestedSources, trackedInSubfolders } from '../drives/nested-sources';
import { fromDriveList, type DriveRecord } from '../drives/registry';
import { leadsOutMessage } from '../drives/source-reader';
import { takeFootprint, type Inputs } from './footprint';
import { inputsOf } from './kept-sources';

/** Paths are relative to the drive's folder. */
export interface InstructionListing {
  files: string[];
  problems: Omit<Problem, 'drive'>[];
  /** The paths whose change could change the listing or a file. A folder whose every name counts ends in a slash. */
  watched: string[];
}

function relativeTo(folder: string, location: string): string {
  return path.relative(folder, location).replaceAll(path.sep, '/');
}

/** By the name of the drive's folder, since comparing paths is slow and that rules out nearly every drive. */
const memoryFolders = fromDriveList((drives) =>
  groupBy(
    drives.filter((drive) => !holdsOnlyInstructions(drive)),
    (drive) => path.basename(drive.path).toLowerCase(),
  ),
);

/** An instruction file may import memory that is a drive already, such as `@~/agent-memory/MEMORY.md`. */
function isHeldElsewhere(context: Context, location: string): boolean {
  const byName = memoryFolders(context);
  return ['', ...location.toLowerCase().split(path.sep)]
    .flatMap((name) => byName.get(name) ?? [])
    .map((drive) => path.join(drive.path, drive.store))
    .some((folder) => isInside(location, folder) && !isHidden(relativeTo(folder, location)));
}

interface Found {
  listing: InstructionListing;
  inputs: Inputs;
  /** For each file that was considered, whether another drive held it. */
  held: Map<string, boolean>;
}

function findFiles(context: Context, drive: DriveRecord, nested: string[]): Found {
  const root = drive.path;
  const place = drive.forOneProject ? { folder: root, root, mainRoot: root } : null;
  const reader = readerFor(context, place);
  const isOfDrive = ({ type, owner, file, realFile }: LoadedSource): boolean =>
    type === 'instruction-file' &&
    owner === (place ? 'project' : 'user') &&
    (isInside(file, root) || (!place && isInside(realFile, root)));
  const sources = agentIds
    .flatMap((agent) =>
      loadSources(context, agent, place, { reader, more: nestedSources(agent, place && root, nested) }),
    )
    .filter(isOfDrive);

  const held = new Map(sources.map(({ realFile }) => [realFile, isHeldElsewhere(context, realFile)]));
  const files = new Set<string>();
  const problems = [...reader.refusedFolders].map((folder): InstructionListing['problems'][number] => {
    return { file: relativeTo(root, folder), level: 'error', message: leadsOutMessage };
  });
  for (const source of sources) {
    const file = resolveInProject(root, source.realFile);
    if (file === null) {
      const message = place
        ? leadsOutMessage
        : `It is a link that leads out of ${root}, so it is not edited here.`;
      problems.push({ file: relativeTo(root, source.file), level: 'error', message });
    } else if ((source.importedBy === null || isMarkdown(file)) && !held.get(source.realFile)) {
      files.add(file);
      // The catalog reports a file that cannot be read.
      const notices = source.problems.filter(({ level }) => level === 'notice');
      problems.push(...notices.map((notice) => ({ file, ...notice })));
    }
  }
  const inDrive = (locations: Iterable<string>): string[] =>
    [...locations]
      .filter((location) => isInside(location, root))
      .map((location) => relativeTo(root, location));
  const listing = {
    files: [...files],
    problems: [...new Map(problems.map((problem) => [problem.file + problem.message, problem])).values()],
    watched: [
      ...files,
      ...inDrive(reader.askedFiles.keys()),
      ...inDrive(reader.askedFolders).map((folder) => `${folder}/`),
    ],
  };
  return { listing, inputs: inputsOf(context, root, reader, sources), held };
}

interface KeptListing {
  key: string;
  listing: InstructionListing;
  stillHolds: () => boolean;
}

/** By drive. Asking every agent's description costs ten times as much as seeing that nothing it read has changed. */
const keptListings = engineState(() => new Map<string, KeptListing>());

/**
 * The files of an instruction drive: those that any agent looks for there, and the Markdown that they import. The
 * drive's folder is a project or the user's home, so it is never walked.
 */
export function listInstructionFiles(context: Context, drive: DriveRecord): InstructionListing {
  const nested = drive.forOneProject ? trackedInSubfolders(drive.path) : [];
  const key = JSON.stringify([drive.path, drive.forOneProject, nested]);
  const kept = keptListings(context).get(drive.id);
  if (kept?.key === key && kept.stillHolds()) return kept.listing;

  const startedAt = Date.now();
  const { listing, inputs, held } = findFiles(context, drive, nested);
  const isUntouched = context.isShortLived ? null : takeFootprint(inputs, startedAt);
  const isHeldAsBefore = (): boolean =>
    [...held].every(([location, wasHeld]) => isHeldElsewhere(context, location) === wasHeld);
  if (isUntouched)
    keptListings(context).set(drive.id, {
      key,
      listing,
      stillHolds: () => isUntouched() && isHeldAsBefore(),
    });
  else keptListings(context).delete(drive.id);
  return listing;
}
