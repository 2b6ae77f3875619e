import type { RuleBudget } from '@shared/api/commands/entries';
import { connectableAgents, type AgentId } from '@shared/model/agent';
import { limits } from '@shared/model/limits';
import { projectLabel } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { yielding } from '@engine/base/system/yielding';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { keptSources } from '@engine/memory/catalog/kept-sources';
import { workplaceOf } from '@engine/memory/drives/load-sources';
import { agentsToName } from '../instructions/instruction-files';
import { AnswerText } from './answer-text';
import { listItem, redactFound } from './list-item';
import { openView, type FoundEntry } from './memory-view';
import { placeOfProject, projectsOf } from './places';
import { rulesInForce } from './rules-in-force';

export { projectsOf };

type ProjectBudget = RuleBudget['projects'][number];

function lengthOf(rules: FoundEntry[]): number {
  return rules.reduce((sum, { entry }) => sum + entry.text.length, 0);
}

async function measure(
  context: Context,
  { all, agents }: { all: Catalog[]; agents: AgentId[] },
  project: string | null,
  folder: string | null,
): Promise<ProjectBudget> {
  const place = placeOfProject(context, project, folder);
  const hasOnlySample = all.every(({ drive }) => drive.sample);
  const view = await openView(context, place, null, { withSample: hasOnlySample, opened: all });
  // Agents differ in what they load by themselves, so measure the one that needs the most from the hook.
  let toGive: FoundEntry[] = [];
  for (const [agent, loaded] of keptSources(context, agents, workplaceOf(place))) {
    if (!connectableAgents.includes(agent)) continue;
    const inForce = await rulesInForce(context, { ...view, agent, loaded });
    if (lengthOf(inForce.toGive) > lengthOf(toGive)) toGive = inForce.toGive;
  }
  const text = new AnswerText(Infinity);
  for (const rule of toGive) text.add('rules', listItem(view, redactFound(context, rule)));
  const label = project === null ? 'Everywhere' : projectLabel(project);
  return { project, label, rules: toGive.length, bytes: toGive.length === 0 ? 0 : text.usedBytes };
}

/**
 * How much of a hook's answer the rules fill. It is over the limit exactly when some would not fit. Sample memory
 * counts only when there is no other, to demonstrate the meter.
 */
export async function ruleBudget(context: Context, catalogs: Catalog[]): Promise<RuleBudget> {
  const projects: ProjectBudget[] = [];
  const machine = { all: catalogs, agents: agentsToName(context) };
  const pause = yielding();
  for (const [project, folder] of projectsOf(context, catalogs)) {
    await pause();
    projects.push(await measure(context, machine, project, folder));
  }
  projects.sort((left, right) => right.bytes - left.bytes);
  return {
    limitBytes: limits.contextBytes,
    projects: [await measure(context, machine, null, null), ...projects],
  };
}
