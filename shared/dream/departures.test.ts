import { describe, expect, it } from 'vitest';
import { indexDepartures, namedDepartures } from './departures';
import { readManifest } from './manifests';

const things = (type, ...names) => names.map((name) => ({ type, name, since: '2026-03-01' }));
const gone = indexDepartures(
  [
    ...things('file', 'scripts/check.sh', 'src/legacy/api.ts', 'src/old/util.ts', 'src/back.ts'),
    ...things('script', 'test:legacy', 'seed'),
    ...things('package', 'moment', 'request', '@acme/old-ui', 'jest'),
  ],
  things('file', 'scripts/build.sh', 'src/new/util.ts', 'src/back.ts'),
);
const named = (text) => namedDepartures(text, gone).map(({ name }) => name);

it.each([
  ['Run ./scripts/check.sh before every push.', 'scripts/check.sh'],
  ['Never edit `check.sh` by hand.', 'check.sh'],
  ['Run scripts\\check.sh first.', 'scripts/check.sh'],
  ['The client is in src/legacy/.', 'src/legacy/'],
  ['Run pnpm test:legacy after changing the cart.', 'test:legacy'],
  ['Fill the database with `make seed`.', 'seed'],
  ['Use moment for dates.', 'moment'],
  ['Buttons come from @acme/old-ui.', '@acme/old-ui'],
  ['Unit tests run under Jest.', 'jest'],
])('finds what has gone in “%s”', (text, name) => {
  expect(named(text)).toEqual([name]);
});

it.each([
  'Helpers are in util.ts.',
  'The entry point is src/back.ts.',
  'Scripts are in scripts/.',
  'scripts/check.sh was removed; CI does that now.',
  'Use dayjs, not moment.',
  'Never use moment.',
  'Log every request at the moment it ends.',
  'Use request ids in every log line.',
  'See https://example.com/scripts/check.sh for an example.',
  `${'The pipeline has three stages. '.repeat(30)}One of them ran scripts/check.sh.`,
])('finds nothing in “%s”', (text) => {
  expect(named(text)).toEqual([]);
});

describe('a manifest', () => {
  it.each([
    ['package.json', '{"scripts":{"dev":"x"},"devDependencies":{"Vite":"1"}}', ['dev', 'vite']],
    ['api/Makefile', 'CC := gcc\r\n.PHONY: seed\r\nseed: db\r\n\tgo run .\r\n', ['seed']],
    ['requirements-dev.txt', '# tools\n-r base.txt\nBlack==24\n', ['black']],
    [
      'pyproject.toml',
      '[project]\nname = "a"\ndependencies = [\n "httpx[h2]>=1",\n "rich",\n]\n',
      ['httpx', 'rich'],
    ],
    [
      'Cargo.toml',
      '[package]\nname = "a"\n[dependencies]\nserde = "1"\n[dependencies.tokio]\nversion = "1"\n',
      ['serde', 'tokio'],
    ],
    ['go.mod', 'module a\nrequire (\n\tgithub.com/go-chi/chi/v5 v5.0.1\n)\n', ['chi']],
    ['Gemfile', "gem 'rails', '~> 7'\n", ['rails']],
  ])('%s declares its scripts and packages', (file, text, names) => {
    expect(readManifest(file, text).map(({ name }) => name)).toEqual(names);
  });

  it('that is damaged has not lost everything', () => {
    expect(readManifest('package.json', '<<<<<<< HEAD')).toBeNull();
  });
});
