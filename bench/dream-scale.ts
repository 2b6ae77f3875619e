// Measures the CPU time of a whole dream, and of Stale, over 10,000 and 100,000 invented entries.
// Each size gets a new home, so nothing is cached. Exits 1 if ten times the entries cost over 15 times as much.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { openEngine } from '@engine/engine';

const allowedRatio = 15;
const entriesPerNote = 200;
const verbs = ['reads', 'writes', 'calls', 'needs', 'restarts', 'caches', 'validates', 'exports'];
const nouns = ['service', 'worker', 'job', 'table', 'queue', 'client', 'gateway', 'report'];
const syllables = [
  'ba',
  'ko',
  'ri',
  'mu',
  'ze',
  'ta',
  'lo',
  'fi',
  'nu',
  'ga',
  'pe',
  'vo',
  'di',
  'su',
  'ha',
  'wy',
];

let seed = 1;
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function pick(words: string[]): string {
  return words[Math.floor(random() * words.length)] ?? '';
}

/** A few names are common and most are rare, as in real text. */
function name(): string {
  const rank = Math.floor(60_000 ** random());
  return [...rank.toString(16).padStart(2, '0')].map((digit) => syllables[parseInt(digit, 16)]).join('');
}

/** One entry in a hundred repeats the one before it, and one in a hundred changes its value. */
function inventTexts(count: number): string[] {
  const texts: string[] = [];
  for (let index = 0; index < count; index++) {
    const previous = texts.at(-1) ?? '';
    if (index % 100 === 30) texts.push(previous);
    else if (index % 100 === 60) texts.push(previous.replace(/\d+/, '77'));
    else {
      const subject = `The ${name()} ${name()} ${pick(nouns)}`;
      texts.push(`${subject} ${pick(verbs)} the ${name()} ${pick(nouns)} every ${2 + (index % 50)} minutes.`);
    }
  }
  return texts;
}

function writeDrive(folder: string, texts: string[]): void {
  fs.mkdirSync(folder);
  const links: string[] = [];
  for (let start = 0; start < texts.length; start += entriesPerNote) {
    const lines = texts.slice(start, start + entriesPerNote).map((text) => `- ${text}\n`);
    fs.writeFileSync(path.join(folder, `note-${start}.md`), lines.join(''));
    links.push(`- [[note-${start}]]\n`);
  }
  fs.writeFileSync(path.join(folder, 'MEMORY.md'), `# Memory\n\n## Index\n${links.join('')}`);
}

async function measure(label: string, work: () => Promise<number>): Promise<number> {
  const delays = monitorEventLoopDelay();
  delays.enable();
  const start = process.cpuUsage();
  const found = await work();
  const { user, system } = process.cpuUsage(start);
  delays.disable();
  const ms = Math.round((user + system) / 1000);
  console.log(
    `  ${label}: ${ms} ms of CPU, ${found} found, longest stall ${Math.round(delays.max / 1e6)} ms`,
  );
  return ms;
}

async function costOf(count: number): Promise<{ dream: number; stale: number }> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'memdesk-dream-scale-'));
  const engine = openEngine({ HOME: home, USERPROFILE: home, MEMDESK_HOME: path.join(home, 'memdesk') });
  try {
    console.log(`${count} entries`);
    writeDrive(path.join(home, 'drive'), inventTexts(count));
    await engine.run('drives.add', { path: path.join(home, 'drive'), name: 'big' });
    const countStale = async (): Promise<number> => (await engine.run('stale.count', {})).count;
    const dream = await measure('dream', async () => (await engine.run('dreams.run', {})).items.length);
    const stale = await measure('stale', countStale);
    await engine.run('entries.add', { drive: 'big', text: 'One more fact.' });
    await measure('the count again, after a change', countStale);
    return { dream, stale };
  } finally {
    await engine.close();
    fs.rmSync(home, { recursive: true, force: true });
  }
}

async function main(): Promise<void> {
  // Compiling the code would otherwise be counted against the smaller size, and flatter the ratio.
  await costOf(3000);
  const [small, large] = [await costOf(10_000), await costOf(100_000)];
  for (const part of ['dream', 'stale'] as const) {
    const ratio = large[part] / small[part];
    console.log(`${part}: ${ratio.toFixed(1)} times the cost (at most ${allowedRatio})`);
    if (ratio > allowedRatio) process.exitCode = 1;
  }
}

void main();
