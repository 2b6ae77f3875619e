// The ten best entries for a question, with the encoder loaded. Encoding the question is part of the time.
import { createContext } from '@engine/base/context/context';
import { releaseEncoder } from '@engine/base/encoder/encoder';
import { openCatalogs } from '@engine/memory/catalog/open-catalog';
import { searchCatalogs } from '@engine/memory/catalog/search-catalogs';
import { similaritiesTo } from '@engine/memory/meaning/meaning';
import { searchWithMeaning } from '@engine/memory/meaning/search-with-meaning';
import { factsIn } from '../support/drive';
import { Inventor } from '../support/inventor';
import { machineWith, sizes } from '../support/machine';
import { withMeaning } from '../support/meaning';
import { check, interleave, p95, timed } from '../support/measure';
import { reportRatio } from '../support/report';

async function main(): Promise<void> {
  const machine = await withMeaning(machineWith(sizes.large));
  if (!machine) return;
  const context = createContext(machine.env);
  const catalogs = await openCatalogs(context);
  const facts = factsIn(machine.drive);
  const inventor = new Inventor(3);
  const questions = Array.from({ length: 110 }, () => inventor.question(inventor.oneOf(facts)));

  const takeTen = (matches: Iterator<unknown>): void => {
    let count = 0;
    while (count < 10 && !matches.next().done) count++;
    check(count > 0, 'a match');
  };
  const bestTen = (question: string): void => takeTen(searchCatalogs(catalogs, question, 'ranked'));
  const bestTenWithMeaning = async (question: string): Promise<void> =>
    takeTen(await searchWithMeaning(context, catalogs, question));
  const times = await interleave(
    { rounds: 100, warmUp: 10 },
    {
      words: (round) => timed(() => bestTen(questions[round] ?? '')),
      meaning: (round) => timed(() => bestTenWithMeaning(questions[round] ?? '')),
    },
  );
  check(
    (await similaritiesTo(context, catalogs, questions[0] ?? '', 'ranked')) !== null,
    'the encoder to run',
  );
  await releaseEncoder(context);
  reportRatio(
    'Search with meaning, p95, 100,000 entries / by words',
    [p95(times.meaning), p95(times.words)],
    4,
  );
}

void main();
