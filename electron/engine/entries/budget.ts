import type { RuleBudget } from '@shared/api/commands/entries';
import { utf8Length } from '@shared/formats/encoding';
import { limits } from '@shared/model/limits';
import { projectLabel } from '@shared/model/wording';
import type { Catalog } from '../catalog/catalog';
import type { Context } from '../context';
import { driveReaches, entryReaches, type Place } from '../drives/reach';
import { machineId } from '../home/machine';
import { knownProjects } from '../projects/identify';

/** The marker and line break around a rule. */
const bytesAroundRule = 3;

/** Every project that a drive or a rule names, or that an agent has worked in, with its folder if known. */
export function projectsOf(context: Context, catalogs: Catalog[]): Map<string, string | null> {
  const projects = new Map<string, string | null>();
  for (const catalog of catalogs) {
    for (const { project } of catalog.rules()) if (project !== null) projects.set(project, null);
  }
  for (const { drive } of catalogs)
    if (drive.project !== null) projects.set(drive.project, drive.projectPath);
  for (const known of knownProjects(context)) projects.set(known.identity, known.path);
  return projects;
}

/** How much of one answer to an agent the rules fill. Sample drives count, to show what the meter means. */
export function ruleBudget(context: Context, catalogs: Catalog[]): RuleBudget {
  const machine = machineId(context);
  const measure = (identity: string | null, folder: string | null): RuleBudget['projects'][number] => {
    const root = folder ?? context.home;
    const project = identity === null ? null : { identity, aliases: [], root, mainRoot: root };
    const place: Place = { folder: root, project, machine };
    const rules = catalogs
      .filter(({ drive }) => driveReaches({ ...drive, sample: false }, place))
      .flatMap((catalog) => catalog.rules().filter((rule) => entryReaches(rule, catalog.drive, place)));
    const texts = [...new Set(rules.map(({ text }) => text))];
    const bytes = texts.reduce((sum, text) => sum + utf8Length(text) + bytesAroundRule, 0);
    return {
      project: identity,
      label: identity === null ? 'Everywhere' : projectLabel(identity),
      rules: texts.length,
      bytes,
    };
  };
  const projects = [...projectsOf(context, catalogs)].map(([identity, folder]) => measure(identity, folder));
  projects.sort((left, right) => right.bytes - left.bytes);
  return { limitBytes: limits.contextBytes, projects: [measure(null, null), ...projects] };
}
