// The prompt hook as a whole process, in a session that has had its rules.
import fs from 'node:fs';
import path from 'node:path';
import { entryLine, factsIn, notesIn } from '../support/drive';
import { Inventor } from '../support/inventor';
import { machineWith, sizes, type Machine } from '../support/machine';
import { check, interleave, median, runProcess, runWeighed, type RunOptions } from '../support/measure';
import { reportFigure, reportRatio, reportRemark } from '../support/report';
import { tools } from '../support/tools';

const inventor = new Inventor(1);
const hookArguments = ['hook', 'claude'];

function eventOn({ env, project }: Machine, event: object): RunOptions {
  const input = JSON.stringify({ session_id: 'bench', cwd: project, ...event });
  return { env: { ...env, ELECTRON_RUN_AS_NODE: '1' }, cwd: project, input };
}

async function measure(size: keyof typeof sizes, most: number): Promise<void> {
  const machine = machineWith(sizes[size]);
  const [facts, notes] = [factsIn(machine.drive), notesIn(machine.drive)];
  const label = `${sizes[size].entries.toLocaleString('en')} entries`;
  const hook = [tools.commandLine, ...hookArguments];
  runProcess(process.execPath, hook, eventOn(machine, { hook_event_name: 'SessionStart' }));

  const nextPrompt = (): RunOptions => {
    const prompt = `Why is this slow? I think that ${inventor.phrase(inventor.oneOf(facts), 7)}. Please find out.`;
    return eventOn(machine, { hook_event_name: 'UserPromptSubmit', prompt });
  };
  let answered = 0;
  const prompt = (program: string, args: string[]): number => {
    const { ms, output } = runProcess(program, args, nextPrompt());
    if (output.includes('additionalContext')) answered++;
    return ms;
  };
  const changeNote = (): void =>
    fs.appendFileSync(path.join(machine.drive, inventor.oneOf(notes)), entryLine(inventor, inventor.fact()));
  const idle = (program: string): number => runProcess(program, ['-e', '0'], eventOn(machine, {})).ms;

  const rounds = { rounds: 40, warmUp: 10 };
  const times = await interleave(rounds, {
    node: () => idle(process.execPath),
    changed: () => (changeNote(), prompt(process.execPath, hook)),
    hook: () => prompt(process.execPath, hook),
  });
  check(answered > rounds.rounds, 'most prompts to be given a fact');
  reportRatio(`Prompt hook, ${label} / node -e 0`, [median(times.hook), median(times.node)], most);
  reportRatio(
    'The same after a note changed / the row above',
    [median(times.changed), median(times.hook)],
    1.5,
  );
  const peaks = await interleave(
    { rounds: 12 },
    { hook: () => (changeNote(), runWeighed(hook, nextPrompt()).megabytes) },
  );
  reportFigure('Its peak memory', Math.max(...peaks.hook), 'MB', 150);

  const { packaged } = tools;
  if (!packaged) return;
  const inPackage = await interleave(rounds, {
    node: () => idle(process.execPath),
    runtime: () => idle(packaged.program),
    hook: () => prompt(packaged.program, [packaged.script, ...hookArguments]),
  });
  reportRatio(
    "The packaged app's hook / its own -e 0",
    [median(inPackage.hook), median(inPackage.runtime)],
    most,
  );
  reportRatio("The packaged app's hook / node -e 0", [median(inPackage.hook), median(inPackage.node)]);
}

async function main(): Promise<void> {
  await measure('medium', 2.5);
  await measure('large', 3.5);
  if (!tools.packaged) reportRemark("The packaged app's hook was skipped: run `npm run package` first.");
}

void main();
