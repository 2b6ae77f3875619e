import { isBlank, splitLines } from '@shared/formats/lines';
import { scanNote } from '@shared/formats/list/scan';
import { splitSentences } from '@shared/language/text/sentences';
import type { InstructionFile, InstructionStatement } from '@shared/model/instructions';
import { oneLine } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { loadInstructionFiles, type InstructionText } from './instruction-files';

const listMarker = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?/;
const tableRowOrImport = /^\s*(?:\||@\S+\s*$)/;

/** The lines of headings, code, comments and front matter. */
function nonInstructionLines(lines: string[]): Set<number> {
  const spans = scanNote(lines).filter(({ type }) => type !== 'item');
  return new Set(
    spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
}

/** Each list item, at any depth, and each sentence of a paragraph. */
export function statementsOf(file: string, text: string): InstructionStatement[] {
  const lines = splitLines(text);
  const silent = nonInstructionLines(lines);
  const blocks: { line: number; lastLine: number; words: string; isItem: boolean }[] = [];
  let isInFence = false;
  for (const [index, source] of lines.entries()) {
    // The scan does not look inside list items, which may hold code too.
    const isFence = !silent.has(index) && /^\s*(```|~~~)/.test(source);
    if (isFence) isInFence = !isInFence;
    if (isFence || isInFence || silent.has(index) || isBlank(source) || tableRowOrImport.test(source))
      continue;
    const isItem = listMarker.test(source);
    const words = source.replace(listMarker, '').replace(/^\s*>+/, '');
    const open = blocks.at(-1);
    if (open?.lastLine === index && !isItem) {
      open.words += words;
      open.lastLine++;
    } else blocks.push({ line: index + 1, lastLine: index + 1, words, isItem });
  }
  return blocks
    .flatMap(({ line, lastLine, words, isItem }) => {
      const texts = isItem ? [oneLine(words)] : splitSentences(oneLine(words));
      return texts.map((statement) => ({ file, line, lastLine, text: statement }));
    })
    .filter((statement) => /\p{L}/u.test(statement.text));
}

export function withStatements(found: InstructionText): InstructionFile {
  return { ...found, statements: statementsOf(found.file, found.text) };
}

/** The instruction files of the working copy at `root`. One that cannot be read has no text. */
export function readInstructions(root: string, context: Context): InstructionFile[] {
  return loadInstructionFiles(context, root).map(withStatements);
}
