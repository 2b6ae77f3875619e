import { phrases } from '../text/phrases';

export const practices = phrases`
  commits|diff|diffs|committing|prs|branches|git|rebase|rebasing|squash|merges|pushes|force-push|main|master|trunk|tags|hooks|ci
  commit|error|log message|messages, pull request|requests, pr description|descriptions|title|titles, force push|pushes
  comment|comments|docstring|docstrings|jsdoc|docs|documentation|changelog|todos|headings|markdown|wording|spelling|prose|bullet
  answer|answers|reply|replies|responses|explanations|summaries|recap|preamble|apologies|jargon|tone|reasoning|language|emojis|emoji|english
  concise|brief|terse|permission|approval|confirmation|assumptions|yourself|reviews
  dependency|dependencies|libraries|packages|lockfile|lockfiles|versions|vendored|generated|stdlib|sudo
  variables|functions|methods|classes|components|modules|imports|exports|names|naming|identifiers|constants|globals|enums
  types|hints|annotations|interfaces|exceptions|callbacks|promises|ternaries|abstractions|abbreviations|literals|strings
  tabs|spaces|semicolons|quotes|indentation|braces|snake_case|camelcase|kebab-case|pascalcase|conventional|style|styles|inline
  linter|formatter|logger|logging|warnings|typecheck|mocks|fixtures|assertions|snapshots|coverage|unit|integration
  migrations|schema|queries|sql|endpoints|controllers|handlers|scripts|timestamps|utc|secrets|credentials|pii|production|prod
  hardcode|hardcoded|hard-coded|reversible|idempotent|parameterized|parameterised|pinned|destructive|readable|immutable
  business logic, standard library, new tests|code, magic numbers, customer|personal|real data, environment|env variable|variables|vars, early returns, dead code
  in|for|without|write|writing tests, a test|regression, shell|bash commands|script, backwards|backward compatible|compatibility`;

export const features = phrases`
  button|buttons|page|screen|modal|dialog|popup|toast|tooltip|banner|sidebar|navbar|menu|dropdown|checkbox|toggle|spinner|icon
  form|field|input|header|footer|card|tab|panel|dashboard|chart|list|row|rows|column|table|badge|avatar|link|video|label|view
  user|users|guest|guests|customers|admins|visitors|members|cart|checkout|order|orders|price|prices|invoice|invite|invites
  login|signup|click|clicks|scroll|loading|notification|notifications|filter|filters|result|results|total|export|upload|job|feature
  item|items|search|email|emails|post|posts|account|accounts|profile|session|player|image|photo|uploads|inputs
  display|render|hide, show a|an|*s|*ed`;
