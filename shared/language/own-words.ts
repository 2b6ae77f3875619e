import { cuesFor } from './mood/cues-by-language';
import { splitWords } from './text/words';

const longestLine = 4000;
const fence = /^\s{0,8}(```|~~~|"""|---\s*$)/;
const openingTag = /^\s{0,8}<([a-z][\w-]{0,40})(?:\s[^<>]{0,200})?>/i;

const pastedLines = [
  /^(?: {4}|\t)(?!\s*(?:[-*•]|\d+\.) )/, // indented code
  /^\s{0,40}(?:[>|$#%<{}[\]@]|\/[/*]|\*\/|\+\+\+|-- |[+-](?![\s\d]))/, // quotes, prompts, comments, markup, diffs
  /^\W{0,4}(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d)/, // timestamps
  /^\W{0,4}(?:npm |yarn )?(?:\w{0,40}(?:error|exception|warning)|err|warn|info|debug|trace|fatal|hint|panic|help|fail|failed)(?:\[\w+\])?[:!\]]/i,
  /^\s{0,8}(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL|FAIL|PASS|Traceback|npm (?:WARN|warn|ERR|error|notice))\b/,
  /^\s{0,40}(?:at \S+ \(|at \S+:\d|File "|\S{1,200}:\d+[:)]|\d+:\d+\s)/, // stack frames and linters
  /[{};]\s{0,8}$|\) ?=>|\w\) ?\{| \/\/ | {2}# /, // code
];

/** The passages of a message that the person wrote, without what they pasted. Each is an exact substring. */
export function ownPassages(message: string): string[] {
  const passages: string[] = [];
  let closer: ((line: string) => boolean) | null = null;
  let start = 0;
  let position = 0;
  for (const line of message.split('\n')) {
    const end = position + line.length;
    const wasInside: boolean = closer !== null;
    if (closer?.(line)) closer = null;
    const isOwn = !wasInside && !isPasted(line);
    if (!wasInside) closer = blockOpenedBy(line);
    if (!isOwn) {
      if (position > start) passages.push(message.slice(start, position));
      start = end + 1;
    }
    position = end + 1;
  }
  return [...passages, message.slice(start)].filter((passage) => passage.trim() !== '');
}

function isPasted(line: string): boolean {
  return line.length > longestLine || fence.test(line) || pastedLines.some((shape) => shape.test(line));
}

/** If the line opens a block of pasted text, a test for that block's last line. */
function blockOpenedBy(line: string): ((line: string) => boolean) | null {
  const mark = fence.exec(line)?.[1]?.trim() ?? (line.trimEnd().endsWith('```') ? '```' : undefined);
  if (mark) return line.split(mark).length > 2 ? null : (next) => next.includes(mark);
  const tag = openingTag.exec(line)?.[1];
  if (tag) return line.includes(`</${tag}>`) ? null : (next) => next.includes(`</${tag}>`);
  return introducesPaste(line) ? untilBlankLine() : null;
}

/** "The README says:" */
function introducesPaste(line: string): boolean {
  if (line.length > longestLine || !line.trimEnd().endsWith(':')) return false;
  const words = splitWords(line);
  const cues = cuesFor(words);
  return (
    !cues ||
    !(cues.fromNowOn.occursIn(words) || cues.reminders.occursIn(words) || cues.ownLists.occursIn(words))
  );
}

function untilBlankLine(): (line: string) => boolean {
  let hasBegun = false;
  let closingFence: string | undefined;
  return (line) => {
    if (closingFence) return line.includes(closingFence);
    closingFence = fence.exec(line)?.[1]?.trim();
    const isBlank = line.trim() === '';
    hasBegun ||= !isBlank;
    return isBlank && hasBegun;
  };
}
