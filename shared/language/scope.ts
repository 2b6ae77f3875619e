import type { Cues } from './mood/cues';
import { cuesFor } from './mood/cues-by-language';
import { readLeadIn } from './mood/lead-in';
import { wordSet } from './text/word-set';
import { splitWords, type Word } from './text/words';

const leadingCharacters = 2000;

/** Projects are often named like this, and a rule that uses such a word seldom means the project. */
const everydayNames = wordSet`
  api app web site website www server client backend frontend core lib docs test tests code src main work project
  repo service services tools scripts config infra data notes ui cli sdk`;
const projectWords = wordSet`repo repository project codebase repositorio projeto proyecto پروژه مخزن`;

/**
 * A rule is global unless it names this project. A fact learned in a project belongs to it, unless it is
 * about the person. Either belongs to the machine only when it says so.
 */
export function decideScope(
  text: string,
  kind: 'rule' | 'fact',
  projectName: string | null,
): 'global' | 'project' | 'machine' {
  const words = splitWords(text.slice(0, leadingCharacters));
  const cues = cuesFor(words);
  if (cues?.thisMachine.occursIn(words)) return 'machine';
  if (projectName === null || cues?.everywhere.occursIn(words)) return 'global';
  if (namesProject(words, projectName) || cues?.thisProject.occursIn(words)) return 'project';
  return kind === 'rule' || (cues && isAboutPerson(words, cues)) ? 'global' : 'project';
}

function isAboutPerson(words: Word[], cues: Cues): boolean {
  return cues.person.occursIn(readLeadIn(words, cues).body);
}

function nameParts(words: Word[]): string[] {
  return words.flatMap(({ text }) => text.split(/[\s"/_.-]+/)).filter(Boolean);
}

/** By the last part of its name, whether written "corner-shop", "Corner Shop" or "acme/corner-shop". */
function namesProject(words: Word[], projectName: string): boolean {
  const name = nameParts(splitWords(projectName.split('/').at(-1) ?? ''));
  const parts = nameParts(words);
  const isEveryday = name.length === 1 && everydayNames.has(name[0]);
  return parts.some((_, start) => {
    const isName = name.length > 0 && name.every((part, offset) => parts[start + offset] === part);
    return (
      isName && (!isEveryday || projectWords.has(parts[start + 1]) || projectWords.has(parts[start - 1]))
    );
  });
}
