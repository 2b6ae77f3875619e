// The processor time of the whole app, left alone with 100,000 entries or with many projects.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { memdesk, settledMachine, sizes, type Machine } from '../support/machine';
import { machineWithProjects } from '../support/projects';
import { reportFigure, reportRemark } from '../support/report';
import { runRows } from '../support/rows';
import { hostName, openAtFacts } from '../support/window';

const restSeconds = 30;
const ticksPerSecond = 100;

function cpuSeconds(pids: number[]): number {
  const fieldsOf = (pid: number): string[] =>
    fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (
    pids.map(fieldsOf).reduce((sum, fields) => sum + Number(fields[11]) + Number(fields[12]), 0) /
    ticksPerSecond
  );
}

async function measure(what: string, machine: Machine): Promise<void> {
  if (process.platform !== 'linux') return reportRemark('Skipped: it reads /proc, which only Linux has.');
  reportRemark(hostName);
  const window = await openAtFacts(machine);
  const { all } = await window.processes();
  // V8 collects the garbage of the launch some seconds after it.
  await sleep(restSeconds * 1000);
  const before = cpuSeconds(all);
  await sleep(restSeconds * 1000);
  reportFigure(
    `The idle app, ${what}, as a share of one core`,
    ((cpuSeconds(all) - before) / restSeconds) * 100,
    '%',
    1,
  );
  await window.close();
}

/** Like `settledMachine`. */
function settledProjects(count: number): Machine {
  const machine = machineWithProjects(count);
  memdesk(machine, 'stale');
  return machine;
}

void runRows({
  '100k': () => measure('100,000 entries', settledMachine(sizes.large)),
  'projects-60': () => measure('60 projects', settledProjects(60)),
  'projects-300': () => measure('300 projects', settledProjects(300)),
});
