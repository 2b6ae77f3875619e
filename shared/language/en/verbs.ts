import type { Imperative, VerbMarks, VerbType } from '../mood/cues';
import { wordSet } from '../text/word-set';
import { isPause, type Word } from '../text/words';

const habits = wordSet`
  use prefer favor favour avoid keep stick follow treat ask answer reply respond speak talk address name prefix
  suffix indent store pin be stay default assume err lean opt aim reach rely limit cap spell phrase word cite
  prioritize prioritise refrain minimize minimise respect honor honour obey adhere squash sign label express
  represent consult confirm warn omit preserve reuse colocate co-locate capitalize capitalise lowercase quote
  branch flag mention state lead strive value
  scope gate guard namespace alphabetize alphabetise inline
  leave validate sanitize sanitise`;

const actions = wordSet`
  allow alert annotate append apply apologize apologise attach begin break bump call catch check
  close comment commit configure cover declare define deploy describe disable do document double-check
  edit enable end ensure escape explain export expose finish force force-push format get give go group
  guess handle hardcode hard-code have ignore import include inject insert install introduce invent let link lint
  log make mark match measure merge mock modify note notify open order organize organise overwrite pass pause
  place point prepend present print propose provide publish pull push put raise read rebase rebuild record redact
  reference reformat regenerate reject release repeat report request require rerun re-run restart
  return review run save say send separate set share ship show skip sort specify split start
  stop structure stub suggest summarize summarise swallow tag take tell test think throw touch track type
  verify wait work wrap write amend bother build bypass echo hide pick choose prepare silence suppress`;

const edits = wordSet`add change clean create delete drop generate list remove replace rewrite update`;

const tasks = wordSet`
  fix implement refactor rename move debug investigate find look search figure help convert migrate port upgrade
  revert undo redo retry try continue proceed paste copy extract draft compare analyze analyse translate swap switch
  turn bring wire hook center centre resize increase decrease reduce optimize optimise simplify clear kill reset
  restore resolve inspect fetch download upload scaffold sketch walk grep count hold hang plan design adjust tweak`;

const finiteVerbs = wordSet`
  is are was were am has have had does did will would can could may might must should shall
  lives live runs takes uses needs gets goes comes contains holds owns belongs depends requires supports expires
  fails failed breaks broke happens happen lasts costs returns throws seems looks works worked passes passed starts
  stops sits stays listens serves handles means crashes crashed went came took got ran shows says keeps expire belong
  rotate depend contain reside resides exists exist
  settle arrive arrives ends begins dropped became comes come renders drops strips speaks`;

/** After a word that may be a noun or a verb ("test", "release"), one of these shows that it is a verb. */
const objectOpeners = wordSet`
  a an the me us my your our all every each any it them this that these those to with in on for by up out off`;
const clauseOpeners = wordSet`
  when whenever if unless before after until because since so that which who what where how why while as once and
  but or to you i we they it`;
const notVerbs = wordSet`mind been seen heard done had again ever the a an in on at more too so`;

export function isFiniteVerb({ text }: Word): boolean {
  return finiteVerbs.has(text);
}

function verbType(text: string): VerbType | null {
  if (habits.has(text)) return 'habit';
  if (actions.has(text)) return 'action';
  if (edits.has(text)) return 'edit';
  return tasks.has(text) ? 'task' : null;
}

/** "Release notes are written by hand" opens with a noun, which the later verb gives away. */
function opensWithSubject(rest: Word[]): boolean {
  if (objectOpeners.has(rest[0]?.text)) return false;
  const end = rest.findIndex((word) => isPause(word) || clauseOpeners.has(word.text));
  return rest.slice(0, end === -1 ? 5 : Math.min(end, 5)).some(isFiniteVerb);
}

export function readImperative(clause: Word[], { isAlways, isNegated }: VerbMarks): Imperative | null {
  const [verb, ...object] = /^[a-z]{4,}ly$/.test(clause[0]?.text ?? '') ? clause.slice(1) : clause;
  if (!verb) return null;
  const type = verbType(verb.text);
  if (isNegated || isAlways) {
    const mayBeVerb = /^[a-z-]+$/.test(verb.text) && !/(?:[^s]s|[^e]ed|ing)$/.test(verb.text);
    return type || (mayBeVerb && !notVerbs.has(verb.text))
      ? { type: type ?? 'action', isNegated, object }
      : null;
  }
  if (type) return opensWithSubject(object) ? null : { type, isNegated, object };
  const hasObject = /^(?:the|all|every|each|your|any)$/.test(object[0]?.text ?? '');
  const isUnlistedVerb =
    hasObject && /^[a-z-]{4,}(?<!s|ed|ing|ly)$/.test(verb.text) && !object.some(isFiniteVerb);
  return isUnlistedVerb && !clauseOpeners.has(verb.text) ? { type: 'action', isNegated, object } : null;
}
