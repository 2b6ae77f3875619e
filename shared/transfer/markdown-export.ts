import { groupBy } from '../collections/group-by';
import type { Entry } from '../model/entry';
import { oneLine } from '../model/wording';

function remarks({ scope, project, machine, added, paused }: Entry): string {
  const reach = { global: null, project, machine: `on ${machine}` }[scope];
  const words = [reach, added, paused && 'paused'].filter(Boolean).join(', ');
  return words && ` _(${oneLine(words)})_`;
}

/** Indented, so that every line of a long entry stays inside its own item. */
function item(entry: Entry): string {
  const title = entry.title ? `**${oneLine(entry.title)}**\n\n` : '';
  const [first = '', ...rest] = `${title}${entry.text}`.split('\n');
  return [`- ${first}${remarks(entry)}`, ...rest.map((line) => line && `  ${line}`)].join('\n');
}

function section(heading: string, entries: Entry[]): string[] {
  return entries.length === 0 ? [] : [oneLine(heading), entries.map(item).join('\n')];
}

/** For reading: each drive's rules, and then its facts by topic. */
export function writeMarkdownExport(entries: Entry[]): string {
  const drives = [...groupBy(entries, ({ drive }) => drive)].flatMap(([drive, members]) => {
    const rules = members.filter(({ kind }) => kind === 'rule');
    const facts = members.filter(({ kind }) => kind !== 'rule');
    const topics = [...groupBy(facts, ({ topic }) => topic)];
    return [
      `# ${drive}`,
      ...section('## Rules', rules),
      ...topics.flatMap(([topic, ofTopic]) => section(`## Facts: ${topic}`, ofTopic)),
    ];
  });
  return drives.map((block) => `${block}\n`).join('\n');
}
