import path from 'node:path';
import { formats, holdsOnlyInstructions } from '@shared/formats/descriptions';
import { splitIndexLine, type Listing } from '@shared/formats/index-line-parts';
import { rootNote } from '@shared/formats/paths';
import { commonAgents } from '@shared/model/agent';
import type { LoadedSource } from '@shared/model/agent-source';
import type { Entry } from '@shared/model/entry';
import type { Context } from '@engine/base/context/context';
import { realPath } from '@engine/base/projects/working-copy';
import { loadSources, readerFor, workplaceOf } from '@engine/memory/drives/load-sources';
import { rulePresenceTest, type PresenceTest } from '../instructions/already-instructed';
import type { FoundEntry, MemoryView } from './memory-view';
import { holdsWords, linesListing } from './source-text';

interface OwnSources {
  sources: LoadedSource[];
  /** By the file of an entry, as its drive names it. */
  byFile: Map<string, LoadedSource | undefined>;
}

const sourcesOfView = new WeakMap<MemoryView, OwnSources>();

/** For no agent in particular, the project's instruction files of any. A subagent gets none of its agent's memory. */
function findSources(context: Context, { agent, place, isSubagent, loaded }: MemoryView): LoadedSource[] {
  const workplace = workplaceOf(place);
  const reader = readerFor(context, workplace);
  const agents = agent === null ? commonAgents : [agent];
  return (loaded ?? agents.flatMap((one) => loadSources(context, one, workplace, { reader })))
    .filter(({ when, type }) => when !== 'never' && !(isSubagent && type === 'memory'))
    .filter(({ owner }) => agent !== null || owner === 'project');
}

function ownSources(context: Context, view: MemoryView): OwnSources {
  const own: OwnSources = sourcesOfView.get(view) ?? {
    sources: findSources(context, view),
    byFile: new Map(),
  };
  sourcesOfView.set(view, own);
  return own;
}

function sourceOf(
  context: Context,
  view: MemoryView,
  folder: string,
  file: string,
): LoadedSource | undefined {
  const { sources, byFile } = ownSources(context, view);
  const name = `${folder}/${file}`;
  if (!byFile.has(name)) {
    const real = realPath(path.join(folder, file));
    byFile.set(
      name,
      sources.find(({ realFile }) => realFile === real),
    );
  }
  return byFile.get(name);
}

/** The index of a topic's drive, if the agent loads it as its own memory. */
export function loadedIndex(
  context: Context,
  view: MemoryView,
  { catalog }: FoundEntry,
): LoadedSource | undefined {
  const { format, path: folder } = catalog.drive;
  return view.agent !== null && formats[format].hasTopicFiles
    ? sourceOf(context, view, folder, rootNote)
    : undefined;
}

/** A short topic may stand whole in its index line. */
function isWholeInIndex(index: LoadedSource | undefined, { file, title, text, paths }: Entry): boolean {
  if (!index || title === null || paths.length > 0 || !index.text.includes(text)) return false;
  const saysJustThat = ({ description, linkText }: Listing): boolean =>
    description.replace(/^\s*[—–:-]/, '').trim() === text || linkText.includes(`[${text}]`);
  return linesListing(index, file).some((line) => splitIndexLine(line).listings.some(saysJustThat));
}

/**
 * Whether the agent surely reads this very entry by itself. It never sees what falls past a cut, and of a note that
 * its index links to, it sees only the index line.
 */
export function isLoadedByAgent(context: Context, view: MemoryView, found: FoundEntry): boolean {
  if (view.agent === null) return false;
  const { entry } = found;
  const { drive } = found.catalog;
  // In a worktree or a second clone, the agent reads that copy of the project's files.
  const isOfProject = holdsOnlyInstructions(drive) && drive.forOneProject;
  const folder = (isOfProject ? view.place.project?.root : undefined) ?? drive.path;
  const source = sourceOf(context, view, folder, entry.file);
  if (!source) return isWholeInIndex(loadedIndex(context, view, found), entry);
  if (folder === drive.path && source.cut === null) return true;
  if (folder === drive.path && source.cut && entry.line >= source.cut.line) return false;
  // The cut may fall inside the entry, and another copy may not have it.
  return holdsWords(source, entry.text);
}

/**
 * Returns a test for whether the instruction files that the agent loads in every session state a rule. They are read
 * when it is first called, so it reflects branches, undo and teammates' edits.
 */
export function instructedTest(context: Context, view: MemoryView): PresenceTest {
  let test: PresenceTest | undefined;
  return (rule) => {
    const isAlwaysLoaded = ({ type, when }: LoadedSource): boolean =>
      type === 'instruction-file' && when === 'always';
    test ??= rulePresenceTest(
      ownSources(context, view)
        .sources.filter(isAlwaysLoaded)
        .map((source) => source.text),
    );
    return test(rule);
  };
}
