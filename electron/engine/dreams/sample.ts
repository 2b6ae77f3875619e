import type { Context } from '../context';
import { listDrives, type DriveRecord } from '../drives/registry';
import { inThePast } from '../sample/setting';
import { writeSampleProject } from '../stale/sample';
import { uniqueName } from '../system/atomic-file';
import { dropPastFindings } from './past-findings';
import { removeSampleReports } from './reports';
import { dreamOver } from './run';

/** A real dream over sample memory, which has only just been made, so no other dream need be waited for. */
export async function addSampleDream(context: Context): Promise<void> {
  await writeSampleProject(context);
  const drives: DriveRecord[] = listDrives(context).filter(({ sample }) => sample);
  removeSampleReports(context);
  for (const drive of drives) dropPastFindings(context, drive);
  const running = { id: uniqueName(), signal: new AbortController().signal, tell: () => undefined };
  await dreamOver(inThePast(context, 0), { drives, scheduled: true }, running);
}
