import path from 'node:path';
import { agentIds, type AgentId } from '@shared/model/agent';
import type { LoadedSource } from '@shared/model/agent-source';
import type { Workplace } from '@shared/model/agents/source-file';
import type { Context } from '@engine/base/context/context';
import { engineState } from '@engine/base/context/engine-state';
import { loadSources, readerFor } from '../drives/load-sources';
import { agentHome } from '../drives/settings-disk';
import type { SourceReader } from '../drives/source-reader';
import { takeFootprint, type Inputs } from './footprint';

type SourcesByAgent = ReadonlyMap<AgentId, LoadedSource[]>;

/** All that these sources of a folder were read from. */
export function inputsOf(
  context: Context,
  folder: string,
  reader: SourceReader,
  sources: LoadedSource[],
): Inputs {
  return {
    contents: [
      ...reader.askedFiles.keys(),
      ...reader.askedFolders,
      ...sources.map(({ realFile }) => realFile),
    ],
    presences: [path.join(folder, '.git'), ...agentIds.map((agent) => agentHome(context, agent))],
  };
}

const keptOf = engineState(() => new Map<string, { sources: SourcesByAgent; stillHolds: () => boolean }>());

/** `loadSources` for each agent. It is for what the window asks about every project after each change. */
export function keptSources(context: Context, agents: AgentId[], place: Workplace): SourcesByAgent {
  const key = JSON.stringify([agents, place.folder, place.root, place.mainRoot]);
  const kept = keptOf(context).get(key);
  if (kept?.stillHolds()) return kept.sources;

  const startedAt = Date.now();
  const reader = readerFor(context, place);
  const sources = new Map(agents.map((agent) => [agent, loadSources(context, agent, place, { reader })]));
  const inputs = inputsOf(context, place.folder, reader, [...sources.values()].flat());
  const stillHolds = context.isShortLived ? null : takeFootprint(inputs, startedAt);
  if (stillHolds) keptOf(context).set(key, { sources, stillHolds });
  else keptOf(context).delete(key);
  return sources;
}
