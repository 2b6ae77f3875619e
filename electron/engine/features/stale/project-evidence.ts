import path from 'node:path';
import type { StaleEvidence, StaleMend } from '@shared/api/commands/stale';
import { messageOf } from '@shared/api/errors';
import { namedDepartures, type Departure, type ProjectPast, type Wording } from '@shared/dream/departures';
import { newNameOf } from '@shared/dream/follow-moves';
import type { ProjectHistory } from '@shared/dream/project-history';
import { mendOf } from '@shared/dream/stale-mend';
import { writtenDay } from '@shared/model/days';
import type { InstructionOverlap } from '@shared/model/instructions';
import { hashOf } from '@shared/model/keys';
import type { Pause } from '@shared/model/pause';
import { projectLabel } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { requireGitAnswer } from '@engine/base/projects/ask-git';
import { identifyProject } from '@engine/base/projects/identify';
import { findWorkingCopy } from '@engine/base/projects/working-copy';
import { loadInstructionFiles } from '../instructions/instruction-files';
import { instructionCheck } from '../instructions/overlaps';
import { withStatements } from '../instructions/statements';
import type { Branch } from './default-branch';
import { readLosses } from './read-losses';
import { renameReader } from './renames';

export interface ProjectCheck {
  /** The evidence in a project's repository that an entry is stale. */
  (entry: Wording): StaleEvidence[];
  /** What would answer this evidence, short of forgetting the entry. */
  mend(entry: Wording, evidence: StaleEvidence[]): StaleMend | null;
  /** Why the repository could not be searched for what is gone. A call may set it. */
  obstacle: string | null;
}

/** Cached by working copy, for as long as the branch and the instructions stay the same. */
const checks = new Map<string, { stamp: string; check: ProjectCheck }>();

function keyOf({ type, name }: Departure): string {
  return hashOf('gone', type, name);
}

function goneEvidence(departure: Departure, branch: Branch): StaleEvidence {
  const { type, name, since, movedTo } = departure;
  const mayBeFolder = type === 'file' && /\/[^.]+$/.test(name);
  const what = name.endsWith('/') ? 'folder' : mayBeFolder ? 'path' : type;
  const sentence =
    movedTo === null
      ? `The ${what} ${name} has been gone from ${branch.name} since ${writtenDay(since)}.`
      : `The ${what} ${name} moved on ${writtenDay(since)}, and is now ${movedTo}.`;
  return { type: 'gone', key: keyOf(departure), sentence };
}

function instructionEvidence({
  relation,
  statement: { file, line, text },
}: InstructionOverlap): StaleEvidence {
  return {
    type: relation === 'repeats' ? 'repeated' : 'contradicted',
    key: hashOf(relation, text),
    sentence: relation === 'repeats' ? `${file} already says this.` : `${file} contradicts it.`,
    other: { text, place: `${file}, line ${line}` },
  };
}

/** A file such as `.env` is often removed from git but still exists on disk. */
function untrackedTest(root: string): (departure: Departure) => boolean {
  const ignored = new Map<string, boolean>();
  return ({ type, name }) => {
    if (type !== 'file') return false;
    if (!ignored.has(name)) ignored.set(name, requireGitAnswer(root, ['check-ignore', '--', name]) !== null);
    return ignored.get(name) === true;
  };
}

function pastOf(context: Context, root: string, history: ProjectHistory): ProjectPast {
  const project = identifyProject(context, root, { record: false });
  const identities = project ? [project.identity, ...project.aliases] : [];
  const renamesIn = renameReader(root);
  const newNames = new Map<string, string | null>();
  return {
    history,
    ownNames: [path.basename(root), ...identities.map(projectLabel)].map((name) => name.toLowerCase()),
    newNameOf(name) {
      if (!newNames.has(name)) newNames.set(name, newNameOf(name, history, renamesIn));
      return newNames.get(name) ?? null;
    },
  };
}

export async function projectCheck(context: Context, root: string, pause: Pause): Promise<ProjectCheck> {
  const workingCopy = findWorkingCopy(root);
  const found =
    workingCopy &&
    (await readLosses(context, { dir: root, gitdir: workingCopy.commonDir, side: false }, pause));
  const { lost, obstacle } = found ?? { lost: null, obstacle: null };
  const instructions = loadInstructionFiles(context, root);
  const stamp = JSON.stringify([lost?.branch, obstacle, instructions.map(({ file, text }) => [file, text])]);
  const known = checks.get(root);
  if (known?.stamp === stamp) return known.check;

  const overlapWith = instructionCheck(instructions.map(withStatements));
  const isOnlyUntracked = untrackedTest(root);
  const past = lost && pastOf(context, root, lost.history);
  let hasGitFailed = false;
  const findDepartures = (entry: Wording): Departure[] => {
    if (!past || hasGitFailed) return [];
    try {
      return namedDepartures(entry, past).filter((one) => !isOnlyUntracked(one));
    } catch (error) {
      // Git may answer next time, so this check is not kept.
      hasGitFailed = true;
      check.obstacle = messageOf(error);
      checks.delete(root);
      return [];
    }
  };
  const answers = new Map<string, { departures: Departure[]; evidence: StaleEvidence[] }>();
  const answerFor = (entry: Wording): { departures: Departure[]; evidence: StaleEvidence[] } => {
    const key = [entry.text, entry.title, entry.leadIn, ...entry.headings].join('\0');
    let answer = answers.get(key);
    if (!answer) {
      const overlap = overlapWith(entry.text);
      const departures = findDepartures(entry);
      const gone = lost ? departures.map((one) => goneEvidence(one, lost.branch)) : [];
      answer = { departures, evidence: [...gone, ...(overlap ? [instructionEvidence(overlap)] : [])] };
      answers.set(key, answer);
    }
    return answer;
  };
  const against = (entry: Wording): StaleEvidence[] => answerFor(entry).evidence;
  const mend: ProjectCheck['mend'] = (entry, evidence) => {
    const keys = new Set(evidence.filter(({ type }) => type === 'gone').map(({ key }) => key));
    if (!past || keys.size === 0) return null;
    const departures = answerFor(entry).departures.filter((one) => keys.has(keyOf(one)));
    return mendOf(entry, departures, past.history);
  };
  const check: ProjectCheck = Object.assign(against, { obstacle, mend });
  checks.set(root, { stamp, check });
  return check;
}
