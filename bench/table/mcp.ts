// The MCP server beside the reference memory server, which holds the same facts, and beside real git.
import fs from 'node:fs';
import path from 'node:path';
import { entryLine, factsIn, git, notesIn } from '../support/drive';
import { Inventor } from '../support/inventor';
import { freshMachine, machineWith, sizes } from '../support/machine';
import { McpServer } from '../support/mcp-server';
import { check, interleave, median, p95, timed } from '../support/measure';
import { reportRatio } from '../support/report';
import { tools } from '../support/tools';

const inventor = new Inventor(2);
const machine = machineWith(sizes.medium);
const graph = path.join(machine.home, 'memory.jsonl');

/** One entity for each entry, so that a search gives entries and not whole notes. */
function writeGraph(): void {
  const entities = notesIn(machine.drive).flatMap((file) => {
    const lines = fs.readFileSync(path.join(machine.drive, file), 'utf8').split('\n');
    const texts = lines
      .filter((line) => line.startsWith('- '))
      .map((line) => line.slice(2).replace(/ \[.*\]$/, ''));
    return texts.map((text, index) => ({
      type: 'entity',
      name: `${file}#${index}`,
      entityType: 'fact',
      observations: [text],
    }));
  });
  fs.writeFileSync(graph, entities.map((entity) => JSON.stringify(entity)).join('\n'));
}

const reference = path.join(tools.folder, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js');
const options = { env: { ...machine.env, MEMORY_FILE_PATH: graph }, cwd: machine.project };
const servers = {
  ours: { args: [tools.commandLine, 'mcp'], tool: 'recall', found: 'results' },
  theirs: { args: [reference], tool: 'search_nodes', found: 'entities' },
};
type Side = keyof typeof servers;

// The reference matches substrings, so a query is some words in a row.
const facts = factsIn(machine.drive);
const queries = Array.from({ length: 220 }, () => inventor.phrase(inventor.oneOf(facts), 4));

async function ask(server: McpServer, side: Side, round: number): Promise<void> {
  const found = (await server.callTool(servers[side].tool, { query: queries[round] }))[servers[side].found];
  check(Array.isArray(found) && found.length > 0, `${servers[side].tool} to find “${queries[round]}”`);
}

async function startUp(side: Side, round: number): Promise<number> {
  const start = performance.now();
  const server = new McpServer(servers[side].args, options);
  await server.greet();
  await ask(server, side, round);
  const ms = performance.now() - start;
  await server.close();
  return ms;
}

async function remember(server: McpServer): Promise<void> {
  const { status } = await server.callTool('remember', { text: inventor.fact() });
  check(status === 'saved', `a fact to be saved, not ${String(status)}`);
}

function commitWithGit(folder: string, file: string): Promise<number> {
  fs.appendFileSync(path.join(folder, file), entryLine(inventor, inventor.fact()));
  return timed(() => {
    git(folder, ['-c', 'core.fsync=all', 'add', file]);
    git(folder, ['-c', 'core.fsync=all', 'commit', '--quiet', '--message', 'Add a fact']);
  });
}

async function main(): Promise<void> {
  writeGraph();
  const starts = await interleave(
    { rounds: 20, warmUp: 8 },
    { ours: (round) => startUp('ours', round), theirs: (round) => startUp('theirs', round) },
  );
  reportRatio(
    'MCP start to the first recall / server-memory',
    [median(starts.ours), median(starts.theirs)],
    0.7,
  );

  const [ours, theirs] = [
    new McpServer(servers.ours.args, options),
    new McpServer(servers.theirs.args, options),
  ];
  await Promise.all([ours.greet(), theirs.greet()]);
  const recalls = await interleave(
    { rounds: 200, warmUp: 20 },
    {
      ours: (round) => timed(() => ask(ours, 'ours', round)),
      theirs: (round) => timed(() => ask(theirs, 'theirs', round)),
    },
  );
  reportRatio('MCP recall, p95 / search_nodes', [p95(recalls.ours), p95(recalls.theirs)], 0.3);
  await theirs.close();

  const notes = notesIn(machine.drive);
  // In the drive itself, each of git's commits would be one more note for Memdesk to read.
  const { drive: copy } = freshMachine(sizes.medium);
  const writes = await interleave(
    { rounds: 60, warmUp: 5 },
    { ours: () => timed(() => remember(ours)), git: () => commitWithGit(copy, inventor.oneOf(notes)) },
  );
  reportRatio('MCP remember, p50 / git add and commit', [median(writes.ours), median(writes.git)], 2);
  await ours.close();
}

void main();
