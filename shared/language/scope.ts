import { cuesFor } from './mood/cues-by-language';
import { readLeadIn } from './mood/lead-in';
import { splitWords, type Word } from './text/words';

const leadingCharacters = 2000;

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
  if (kind === 'rule') return 'global';
  return cues?.person.occursIn(readLeadIn(words, cues).body) ? 'global' : 'project';
}

/** By the last part of its name, whether written "acme-shop", "Acme Shop" or "acme/acme-shop". */
function namesProject(words: Word[], projectName: string): boolean {
  const parts = (text: string): string =>
    ` ${text
      .split(/[\s"/_.-]+/)
      .filter(Boolean)
      .join(' ')} `;
  const spelled = (some: Word[]): string => parts(some.map(({ text }) => text).join(' '));
  const name = spelled(splitWords(projectName.split('/').at(-1) ?? ''));
  return name.trim() !== '' && spelled(words).includes(name);
}
