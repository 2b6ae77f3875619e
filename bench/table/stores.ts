// A machine with 60 projects, each with a store of 30 notes and an instruction file: adding them all, and the audit.
import { openEngine } from '@engine/app/engine';
import { memdesk, type Machine } from '../support/machine';
import { check, interleave, median, timed } from '../support/measure';
import { machineWithProjects, machineWithUnaddedProjects } from '../support/projects';
import { reportRatio, reportRemark } from '../support/report';
import { runRows } from '../support/rows';
import { hostName, openWindow, tableDrawn } from '../support/window';

const projects = 60;
/** A store and an instruction file for each project. */
const found = projects * 2;

/** From the click until the table shows the new rules. */
async function addInWindow(machine: Machine): Promise<number> {
  const window = await openWindow(machine);
  const { page } = window;
  page.setDefaultTimeout(600_000);
  await tableDrawn(window, 'Rules');
  await page.evaluate(() => (location.hash = '/add-drive'));
  const button = page.getByRole('button', { name: `Add all ${found}` });
  await button.waitFor();
  // The audit above the button is no part of adding, and the baseline runs none.
  await page.getByRole('group', { name: 'Audit' }).waitFor();
  const ms = await timed(async () => {
    await button.click();
    await page.waitForURL(/next-steps/, { waitUntil: 'commit' });
    await tableDrawn(window, 'Rules');
  });
  check((await window.call('drives.list', {})).drives.length === found + 1, 'every store to be added');
  await window.close();
  return ms;
}

/** The engine has looked for the stores already, as the window's has. */
async function addWithoutWindow(machine: Machine): Promise<number> {
  const engine = openEngine(machine.env);
  const stores = (await engine.run('drives.discover', {})).found;
  check(stores.length === found, 'every store to be found');
  const ms = await timed(async () => {
    for (const { path, format } of stores) await engine.run('drives.add', { path, format });
  });
  await engine.close();
  return ms;
}

async function addAll(): Promise<void> {
  reportRemark(hostName);
  const times = await interleave(
    { rounds: 1 },
    {
      window: () => addInWindow(machineWithUnaddedProjects(projects)),
      engine: () => addWithoutWindow(machineWithUnaddedProjects(projects)),
    },
  );
  reportRatio(
    'Add all in the window, 60 stores / with no window',
    [median(times.window), median(times.engine)],
    1.5,
  );
}

async function auditAgain(): Promise<void> {
  const machine = machineWithProjects(projects);
  const times = await interleave(
    { rounds: 5, warmUp: 2 },
    {
      audit: () => timed(() => memdesk(machine, 'audit')),
      list: () => timed(() => memdesk(machine, 'list')),
    },
  );
  reportRatio('The audit again, 60 stores / list', [median(times.audit), median(times.list)], 2);
}

void runRows({ 'add-all': addAll, audit: auditAgain });
