import path from 'node:path';
import { agentIds, agents, commonAgents, type AgentId } from '@shared/model/agent';
import type { Workplace } from '@shared/model/agents/source-file';
import type { Context } from '@engine/base/context/context';
import { resolveInProject } from '@engine/base/projects/project-links';
import { findWorkingCopy, realPath } from '@engine/base/projects/working-copy';
import { keptSources } from '@engine/memory/catalog/kept-sources';
import { readerFor } from '@engine/memory/drives/load-sources';
import { isInstalled } from '@engine/memory/drives/settings-disk';

export const usualInstructionFile = 'AGENTS.md';

export interface InstructionText {
  /** Relative to the project's root, with forward slashes. For a link, the file that it leads to. */
  file: string;
  /** With LF line endings. */
  text: string;
  /** The agents that load it in every session, by its own name, through a link or through an import. */
  agents: AgentId[];
}

/** The agents that have run on this machine. */
export function installedAgents(context: Context): AgentId[] {
  return agentIds.filter((agent) => agents[agent].instructions !== null && isInstalled(context, agent));
}

/** Those, and the common ones. */
export function agentsToName(context: Context): AgentId[] {
  const installed = installedAgents(context);
  return agentIds.filter((agent) => commonAgents.includes(agent) || installed.includes(agent));
}

export function workplaceAtRoot(folder: string): Workplace {
  const root = realPath(folder);
  return { folder: root, root, mainRoot: findWorkingCopy(root)?.mainRoot ?? root };
}

/** A project's instruction files, and the Markdown that they import. Each is listed once, with AGENTS.md first. */
export function loadInstructionFiles(context: Context, root: string): InstructionText[] {
  const place = workplaceAtRoot(root);
  const reader = readerFor(context, place);
  const found = new Map<string, InstructionText>();
  for (const [agent, sources] of keptSources(context, agentsToName(context), place)) {
    for (const { type, owner, realFile, importedBy, when } of sources) {
      const file =
        type === 'instruction-file' && owner === 'project' ? resolveInProject(root, realFile) : null;
      if (file === null || (importedBy !== null && !/\.mdc?$/i.test(file))) continue;
      const known = found.get(file) ?? {
        file,
        text: reader.readText(path.join(place.folder, file)),
        agents: [],
      };
      if (when === 'always') known.agents.push(agent);
      found.set(file, known);
    }
  }
  const usual = resolveInProject(root, usualInstructionFile);
  return [...found.values()].sort(
    (left, right) => Number(right.file === usual) - Number(left.file === usual),
  );
}
