import path from 'node:path';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { agentIds, agentNames, isAgentId, type AgentId } from '@shared/model/agent';
import { counted, excerpt } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { isInside, realPath } from '@engine/base/projects/working-copy';
import { linkOf } from '@engine/memory/drives/link-record';
import { openHistory, type DriveHistory } from '@engine/memory/drives/open-history';
import { listDrives, type DriveRecord } from '@engine/memory/drives/registry';
import { agentHome } from '@engine/memory/drives/settings-disk';
import { compareCommits } from '../conflicts/compare-commits';
import { readSyncRecord } from '../sync/sync-record';
import { incomingFiles, isReadByAgent } from './preview-writes';
import { assertAnswered, yesCommand, type Question } from './questions';

// Linking shows what it will write. An agent whose folders it did not touch then gets its own yes, before the first write.

const maxFilesNamed = 10;

/** The agent in whose folders a file of the drive lies. */
function agentOf(context: Context, drive: DriveRecord, file: string): AgentId | undefined {
  if (drive.agent !== null) return isAgentId(drive.agent) ? drive.agent : undefined;
  return agentIds.find((id) => isInside(path.join(drive.path, file), realPath(agentHome(context, id))));
}

async function agentsAt(
  context: Context,
  { drive, objects }: DriveHistory,
  commits: string[],
): Promise<AgentId[]> {
  const trees = await Promise.all(commits.map((commit) => objects.listFiles(commit)));
  return trees.flatMap((files) => [...files.keys()]).flatMap((file) => agentOf(context, drive, file) ?? []);
}

/** The agents that have files which the link syncs already. */
async function servedAgents(context: Context): Promise<string[]> {
  const served: string[] = [];
  for (const drive of listDrives(context).filter(isReadByAgent)) {
    if (linkOf(context, drive) === null || readSyncRecord(context, drive).syncedAt === null) continue;
    if (drive.agent !== null) served.push(drive.agent);
    else {
      const history = openHistory(context, drive);
      served.push(...(await agentsAt(context, history, history.head === null ? [] : [history.head])));
    }
  }
  return served;
}

function questionAbout(agent: AgentId, drive: DriveRecord, files: string[]): Question {
  const names = files.slice(0, maxFilesNamed).map((file) => excerpt(file, 100));
  const listed = [...names, ...(files.length > names.length ? ['…'] : [])].join(', ');
  return {
    topic: { kind: 'writing', name: agent },
    subject: `write for ${agent}`,
    message: `The link has not written for ${agentNames[agent]} yet, and would put ${counted(files.length, 'file')} in ${drive.path} (${listed}).`,
    hint: `Read them (\`memdesk link --preview --json\`). Then write them (${yesCommand(drive)}), or leave the drive out.`,
  };
}

export async function assertMayWrite(
  context: Context,
  history: DriveHistory,
  { url, tip }: { url: string; tip: string },
): Promise<void> {
  const { drive, objects, head } = history;
  const isKnown = !holdsOnlyInstructions(drive) && readSyncRecord(context, drive).syncedAt !== null;
  if (!isReadByAgent(drive) || isKnown || tip === head) return;
  // A file that both sides had is no news, even if it has been deleted here since.
  const { bases } = head === null ? { bases: [] } : await compareCommits(objects, head, tip);
  const served = new Set([...(await servedAgents(context)), ...(await agentsAt(context, history, bases))]);
  if (drive.agent !== null && served.has(drive.agent)) return;
  const files = (await incomingFiles(context, history, tip)).map(({ file }) => file);
  const questions = agentIds
    .filter((agent) => !served.has(agent))
    .flatMap((agent) => {
      const own = files.filter((file) => agentOf(context, drive, file) === agent);
      return own.length > 0 ? questionAbout(agent, drive, own) : [];
    });
  assertAnswered(context, drive, { url, opening: `Nothing of ${drive.name} was written.`, questions });
}
