import { wordSet } from '../text/word-set';
import type { Word } from '../text/words';

/** The nouns of the trade, in the singular. People use the English ones in every language. */
const nouns = wordSet`
  staging prod production sandbox ci vpn proxy firewall network mirror registry cluster server runner host box machine
  laptop hardware port region bucket vault dns cert certificate cdn gateway container image devcontainer pod node gpu cpu
  ram gb mb kb disk emulator simulator device board firmware browser os shell terminal editor ide toolchain compiler
  linker runtime interpreter sdk api cli env environment venv
  repo repository monorepo codebase project workspace folder directory package crate library framework dependency
  plugin lockfile manifest makefile dockerfile template config configuration flag script hook workflow pipeline
  build bundle artifact release deploy deployment rollback backup branch commit merge pr tag review reviewer ticket
  issue changelog readme wiki doc version
  database db replica schema migration index query transaction cache queue topic worker cron backend frontend
  service endpoint route resolver middleware controller handler model serializer viewmodel component store reducer
  function method class interface struct trait enum type parameter argument variable string integer float boolean constant module import macro
  thread heap allocation buffer pointer exception unwrap lock mutex timeout retry id uuid key secret token
  test suite spec fixture mock stub seed benchmark assertion lint linter formatter log metric trace alert
  notebook dataset plot figure asset shader scene prefab sprite style stylesheet selector translation locale
  linux macos wsl android ios safari firefox chrome docker kubernetes terraform aws postgres mysql sqlite redis kafka
  python java rust php ruby bash react github gitlab jira slack`;

export function isTradeWord({ text }: Word): boolean {
  const forms = [text, text.replace(/s$/, ''), text.replace(/es$/, ''), text.replace(/ies$/, 'y')];
  return forms.some((form) => nouns.has(form));
}
