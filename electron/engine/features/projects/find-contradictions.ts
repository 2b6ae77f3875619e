import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import type { Entry } from '@shared/model/entry';
import type { ProjectFinding, QuotedEntry } from '@shared/model/project-finding';
import { everywhere } from '@shared/model/project-page';
import { statementOf } from '@shared/neighbours/compare-entry';
import { NeighbourIndex, pairsBetween } from '@shared/neighbours/neighbour-index';
import { pointOf } from '@shared/neighbours/point';
import { nameRivalTools } from '@shared/neighbours/rival-tools';
import { contradictAcrossSources } from '@engine/memory/catalog/across-drives';
import { finding, quote } from './finding';
import { entriesOf, loadsOf, type Survey, type SurveyedSource } from './survey';

/** Of a larger drive, only the rules are compared. A dream reads the rest. */
const maxComparedFacts = 2000;

interface Claim {
  entry: Entry;
  source: SurveyedSource;
}

/** A file for some paths, or for a subfolder, is there to make exceptions. */
function holdsThroughout(survey: Survey, source: SurveyedSource): boolean {
  return source.file === null || loadsOf(survey, source).some(({ when }) => when === 'always');
}

function claimsOf(survey: Survey, source: SurveyedSource): Claim[] {
  const isLarge = (source.catalog?.counts().facts ?? 0) > maxComparedFacts;
  return entriesOf(survey, source, isLarge ? 'rules' : undefined)
    .filter(
      (entry) => !entry.paused && entry.paths.length === 0 && statementOf(pointOf(entry)).claim !== null,
    )
    .map((entry) => ({ entry, source }));
}

function isGeneral({ entry, source }: Claim): boolean {
  return source.isPersonal && entry.scope !== 'project';
}

/** The hook itself leaves out a general rule of memory that a project's memory overrules. */
function areBothMemory(...claims: Claim[]): boolean {
  return claims.every(({ source }) => source.catalog && !holdsOnlyInstructions(source.catalog.drive));
}

function contradict([one, other]: [Claim, Claim]): boolean {
  if (isGeneral(one) !== isGeneral(other) && areBothMemory(one, other)) return false;
  const [first, second] = [pointOf(one.entry), pointOf(other.entry)];
  return contradictAcrossSources(first, second) || nameRivalTools(first, second);
}

function textOf({ entry }: Claim): string {
  return pointOf(entry).text;
}

function areOfEntries(claims: Claim[], entries: Entry[]): boolean {
  return (
    claims.length === entries.length && claims.every(({ entry }, position) => entry === entries[position])
  );
}

/** Every project is compared with the same general claims, so a source's index is kept, on its first entry. */
const indexes = new WeakMap<Entry, { entries: Entry[]; index: NeighbourIndex<number> }>();

/** The pairs worth comparing between the general claims of one source, and a project's claims of other sources. */
function pairsWithGeneral(general: Claim[], own: Claim[]): [Claim, Claim][] {
  const [first] = general;
  const others = own.filter(
    (claim) => first && claim.source !== first.source && !areBothMemory(first, claim),
  );
  if (!first || others.length === 0) return [];
  let known = indexes.get(first.entry);
  if (!known || !areOfEntries(general, known.entries)) {
    known = { entries: general.map(({ entry }) => entry), index: new NeighbourIndex<number>() };
    for (const [position, claim] of general.entries()) known.index.add(position, textOf(claim));
    indexes.set(first.entry, known);
  }
  const { index } = known;
  return others.flatMap((claim) =>
    index
      .near(textOf(claim))
      .flatMap((position) => general[position] ?? [])
      .map((near): [Claim, Claim] => [near, claim]),
  );
}

function pairsToCompare(survey: Survey, bySource: Claim[][]): [Claim, Claim][] {
  // What holds everywhere is settled once, on the page for Everywhere.
  if (survey.project.id === everywhere) return pairsBetween(bySource, textOf);
  const own = bySource.map((claims) => claims.filter((claim) => !isGeneral(claim)));
  const withGeneral = bySource.flatMap((claims) => pairsWithGeneral(claims.filter(isGeneral), own.flat()));
  return [...withGeneral, ...pairsBetween(own, textOf)];
}

function quoted({ entry, source }: Claim): QuotedEntry {
  return { entry, source: source.label };
}

/** The window asks for every project after each change, and few of them have changed. It is kept on an entry of the project. */
const compared = new WeakMap<Entry, { terms: string; entries: Entry[]; pairs: number[][] }>();

function contradictingPairs(survey: Survey, bySource: Claim[][]): Claim[][] {
  const claims = bySource.flat();
  const entries = claims.map(({ entry }) => entry);
  const owner = (claims.find((claim) => !isGeneral(claim)) ?? claims[0])?.entry;
  if (!owner) return [];
  const terms = JSON.stringify([
    survey.project.id,
    bySource.map((group) => [group.length, group[0]?.source.isPersonal]),
  ]);
  let known = compared.get(owner);
  if (known?.terms !== terms || !areOfEntries(claims, known.entries)) {
    const pairs = pairsToCompare(survey, bySource)
      .filter(contradict)
      .map((pair) => pair.map((claim) => claims.indexOf(claim)).sort((left, right) => left - right));
    known = { terms, entries, pairs };
    compared.set(owner, known);
  }
  return known.pairs.map((pair) => pair.flatMap((position) => claims[position] ?? []));
}

/** Between two sources. Within one, a dream looks for them. */
export function findContradictions(survey: Survey): ProjectFinding[] {
  const bySource = survey.sources
    .filter((source) => holdsThroughout(survey, source))
    .map((source) => claimsOf(survey, source));
  const found = new Map<string, ProjectFinding>();
  for (const [claim, rival] of contradictingPairs(survey, bySource)) {
    if (!claim || !rival) continue;
    // Copies of one file would repeat the finding. The next copy shows once this one is settled.
    const cause = [claim, rival].map(({ entry }) => statementOf(entry).wording).sort();
    const one = finding(
      survey.project,
      cause,
      { type: 'contradiction', sides: [quoted(claim), quoted(rival)] },
      [
        { name: claim.source.label },
        ` says ${quote(claim.entry)}, and `,
        { name: rival.source.label },
        ` says ${quote(rival.entry)}.`,
      ],
    );
    if (!found.has(one.id)) found.set(one.id, one);
  }
  return [...found.values()];
}
