import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { isEncoderWarm, releaseEncoder } from '@engine/base/encoder/encoder';
import { openCatalogs } from '@engine/memory/catalog/open-catalog';
import { passageHash } from '@engine/memory/meaning/catalog-vectors';
import { similaritiesTo } from '@engine/memory/meaning/meaning';
import { decodeVectorFile } from '@engine/memory/meaning/vector-file';
import { bullets, testMachine } from '@engine/testing/machine';
import { testModels, turnOnMeaning } from '@engine/testing/meaning';
import { connect } from '../../../mcp/testing/client';
import { memdeskJson } from '../../../testing/command-line';
import { writeFiles } from '../../../testing/folders';

const concise = 'The user prefers concise replies.';
const restored = 'The staging database is restored from a snapshot every night.';
const invoices = 'Invoices are emailed to customers on the first of the month.';
const chinese = '测试服务器在上海。';
const facts = [restored, concise, invoices, chinese, 'The office dog is called Biscuit.'];

async function machineWithFacts() {
  const machine = testMachine();
  const folder = await machine.drive('personal', { 'facts.md': bullets(...facts) });
  const recall = async (query) =>
    (await machine.run('entries.recall', { query, cwd: machine.work })).results.map(({ text }) => text);
  return { ...machine, folder, recall };
}

function vectorFiles({ context }) {
  const names = fs.readdirSync(context.home, { recursive: true }).filter((name) => name.endsWith('.vectors'));
  return names.map((name) => path.join(context.home, name));
}

function storedHashes(machine) {
  return vectorFiles(machine).flatMap((file) =>
    decodeVectorFile(fs.readFileSync(file)).map(({ hash }) => hash),
  );
}

test('meaning is off until it is turned on', async () => {
  const machine = await machineWithFacts();
  expect(await machine.run('meaning.status', {})).toMatchObject({ model: null, indexed: 0 });
  expect(await similaritiesTo(machine.context, await openCatalogs(machine.context), 'staging')).toBeNull();
  expect(await machine.recall('keep answers short')).toEqual([]);
});

describe.skipIf(!testModels)('with the real encoder', () => {
  test('recall, the table and a prompt find a fact by other words, and nothing else', async () => {
    const machine = await machineWithFacts();
    expect(await turnOnMeaning(machine)).toMatchObject({ indexed: 5, total: 5, problem: null });
    const rows = async (query) => (await machine.run('entries.page', { query, offset: 0, limit: 9 })).rows;
    const given = async (prompt) =>
      (await machine.run('agents.context', { cwd: machine.work, prompt })).prompt;

    expect((await machine.recall('keep answers short'))[0]).toBe(concise);
    expect(await machine.recall('上海')).toEqual([chinese]);
    expect(await rows({ search: 'keep answers short' })).toMatchObject([
      { text: concise, isSimilar: true, foundByMeaning: true },
    ]);
    expect(await rows({ search: 'keep answers short', kind: 'rule' })).toEqual([]);
    expect((await rows({ search: 'Biscuit' })).map((row) => row.isSimilar)).toEqual([undefined]);
    expect(await given('When do clients get their bills by mail?')).toContain(invoices);
    for (const prompt of ['ok, go ahead', 'Rename this variable.', '请继续下一步']) {
      expect(await given(prompt)).toBeFalsy();
    }

    await releaseEncoder(machine.context);
    expect(isEncoderWarm(machine.context)).toBe(false);
    expect(await rows({ search: 'billing' })).toEqual([]);
    await expect
      .poll(() => rows({ search: 'billing' }), { timeout: 60_000 })
      .toMatchObject([{ text: invoices }]);

    const query = { search: 'database' };
    await machine.run('entries.add', { text: 'Postgres holds our SQL tables.' });
    await turnOnMeaning(machine);
    const [match, ...similar] = await rows(query);
    expect(similar.map(({ text }) => text)).toContain('Postgres holds our SQL tables.');
    expect((await machine.run('entries.ids', { query, matchesOnly: true })).ids).toEqual([match.id]);

    await machine.run('meaning.off', {});
    expect(await rows({ search: 'billing' })).toEqual([]);
    expect(vectorFiles(machine)).toEqual([]);
  });

  test('a prompt in a language that the model lacks gets facts by its words alone', async () => {
    const machine = testMachine();
    const foreign = ['O índice de busca é reconstruído aos domingos.', 'Każdy klient ma własną bazę danych.'];
    await machine.drive('personal', { 'facts.md': bullets(...facts, ...foreign) });
    await turnOnMeaning(machine);
    const given = async (prompt) =>
      (await machine.run('agents.context', { cwd: machine.work, prompt })).prompt;

    for (const prompt of ['As datas aparecem sempre com um dia a menos.', 'Dziękuję, wszystko już działa.']) {
      expect(await given(prompt)).toBeFalsy();
    }
    expect(await given('Quando o índice de busca é reconstruído?')).toContain(foreign[0]);
  });

  test('only what changed is encoded, a new note is found at once, and erase reaches the vectors', async () => {
    const machine = await machineWithFacts();
    await turnOnMeaning(machine);
    const added = 'Releases go out on Thursdays.';
    const filler = 'The minutes list who attended and what was agreed. '.repeat(12);
    writeFiles(machine.folder, { 'facts.md': bullets(...facts, added) });

    expect((await machine.recall('which weekday do we ship'))[0]).toBe(added);
    expect(storedHashes(machine).sort()).toEqual([...facts, added].map(passageHash).sort());

    writeFiles(machine.folder, {
      'long.md': bullets(`${filler.repeat(3)}\n  ${'Anna is allergic to peanuts. '.repeat(9)}`),
    });
    expect((await machine.recall('who cannot eat nuts'))[0]).toContain('Anna');

    await memdeskJson(machine, ['erase', (await machine.entry('concise')).id]);
    expect(storedHashes(machine)).not.toContain(passageHash(concise));
    await machine.run('meaning.index', {});
    expect(storedHashes(machine)).toContain(passageHash(added));
    expect(storedHashes(machine)).not.toContain(passageHash(concise));
  });

  test('a damaged model leaves search by words, and turning meaning on mends it', async () => {
    const machine = await machineWithFacts();
    machine.env.MEMDESK_MODELS = path.join(machine.root, 'models');
    await turnOnMeaning(machine);
    const weights = path.join(machine.root, 'models/Xenova/all-MiniLM-L6-v2/onnx/model_quantized.onnx');
    fs.writeFileSync(weights, fs.readFileSync(weights).fill(7, 5000, 5010));

    const doctorSays = async () =>
      (await machine.run('doctor.run', {})).checks.filter(({ name }) => name === 'Meaning');

    expect(await machine.recall('staging')).toEqual([restored]);
    expect((await machine.run('meaning.status', {})).problem).toContain('model_quantized.onnx');
    expect(await doctorSays()).toMatchObject([{ name: 'Meaning', ok: false }]);
    expect(await turnOnMeaning(machine)).toMatchObject({ problem: null });
    expect(await doctorSays()).toMatchObject([{ ok: true }]);
    expect((await machine.recall('keep answers short'))[0]).toBe(concise);
  });

  test('an MCP server indexes in the background, and recalls by meaning', async () => {
    const machine = testMachine();
    machine.env.MEMDESK_MODELS = testModels;
    expect(await memdeskJson(machine, ['meaning', 'on'])).toMatchObject({ model: 'Xenova/all-MiniLM-L6-v2' });
    await machine.drive('personal', { 'facts.md': bullets(...facts) });

    const { call } = await connect(machine);
    await expect.poll(() => storedHashes(machine), { timeout: 60_000 }).toHaveLength(facts.length);

    expect((await call('recall', { query: 'keep answers short' })).results[0].text).toBe(concise);
  });
});
