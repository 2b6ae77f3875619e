/**
 * Prints the quality of search on labelled data.
 *
 *   npm run bench -- search-quality [--held-out] [RECALL_FOLDER]
 *
 * RECALL_FOLDER holds conv-*.json made from LoCoMo, whose licence keeps it out of this repository.
 * The held-out prompts are scored only on request, so that nobody tunes on them by accident.
 */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { buildSegment } from '@shared/search/build-segment';
import { search, type SearchMode } from '@shared/search/search';
import { openSegment } from '@shared/search/segment';

const facts = z.array(z.object({ key: z.string(), text: z.string() }));
const queries = z.array(z.object({ text: z.string(), relevant: z.array(z.string()) }));
const conversationFile = z.object({ facts, queries });
const relevanceFile = z.object({ facts, prompts: queries });

interface Outcome {
  hasAnswer: boolean;
  found: number;
  /** The position of the first relevant fact, or -1. */
  rank: number;
}

function readJson(file: string): unknown {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Searches the facts as the lines of one note, facts.md. */
function ask(known: z.infer<typeof facts>, asked: z.infer<typeof queries>, mode: SearchMode): Outcome[] {
  const segment = openSegment(buildSegment(known.map(({ text }) => ({ text, context: 'facts', group: 0 }))));
  return asked.map(({ text, relevant }) => {
    const keys = Array.from(
      search([{ segment, live: null }], text, { mode }),
      (hit) => known[hit.document]?.key,
    );
    const rank = keys.findIndex((key) => key !== undefined && relevant.includes(key));
    return { hasAnswer: relevant.length > 0, found: keys.length, rank };
  });
}

function share(outcomes: Outcome[], counts: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(counts).length;
  return `${(count / outcomes.length).toFixed(3)} (${count}/${outcomes.length})`;
}

function hitAt(outcomes: Outcome[], limit: number): string {
  return `hit@${limit} ${share(outcomes, ({ rank }) => rank >= 0 && rank < limit)}`;
}

function reportRecall(folder: string): void {
  const outcomes = readdirSync(folder)
    .filter((name) => /^conv-.*\.json$/.test(name))
    .map((name) => conversationFile.parse(readJson(path.join(folder, name))))
    .flatMap((conversation) => ask(conversation.facts, conversation.queries, 'ranked'));
  console.log(`recall: ${hitAt(outcomes, 5)}, ${hitAt(outcomes, 10)}`);
}

function reportRelevance(name: string): void {
  const set = relevanceFile.parse(readJson(path.join('bench', 'data', `${name}.json`)));
  const outcomes = ask(set.facts, set.prompts, 'relevant');
  const answerable = outcomes.filter(({ hasAnswer }) => hasAnswer);
  const others = outcomes.filter(({ hasAnswer }) => !hasAnswer);
  console.log(`${name}: ${hitAt(answerable, 5)}, false alarms ${share(others, ({ found }) => found > 0)}`);
}

const { values, positionals } = parseArgs({
  options: { 'held-out': { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals[0]) reportRecall(positionals[0]);
reportRelevance('relevance-tune');
if (values['held-out']) reportRelevance('relevance-held-out');
