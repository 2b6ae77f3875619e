import { describe, expect, it } from 'vitest';
import { amr, claude, editor, entriesOf, peqa, read, textsOf, type Files } from '../formats/testing/files';
import { merge } from './testing/merge';

const [deploys, cache, logs] = [
  'Deploys go out on Tuesdays after the standup.',
  'The cache lives in the build folder.',
  'Logs are kept for thirty days.',
];

describe.each([amr, claude, peqa])('the merge table, for $name', (format) => {
  const { add, edit, forget, find, remove } = editor(format);
  const empty: Files = format === amr ? { 'MEMORY.md': '# Memory\n\n## Index\n' } : {};
  const base = [deploys, cache, logs].reduce<Files>((files, text) => add(files, text), empty);
  const reworded = cache.replace('build', 'target');

  function merged(ours: Files, theirs: Files) {
    const result = merge(format, base, ours, theirs);
    const links = read(format, 'MEMORY.md', result.files['MEMORY.md'] ?? '').links;
    const listed = links.map(({ target }) => target.replace(/(\.md)?$/, '.md')).sort();
    const notes = Object.keys(result.files).filter((file) => file !== 'MEMORY.md');
    if (format !== peqa) expect(listed).toEqual(notes.sort());
    return { ...result, texts: textsOf(format, result.files).sort() };
  }

  it('keeps the adds of both sides', () => {
    const { texts, types } = merged(add(base, 'Use bun.'), add(base, 'Vim is the editor.'));
    expect([texts, types]).toEqual([[deploys, logs, cache, 'Use bun.', 'Vim is the editor.'], []]);
  });

  it.each([undefined, 'tools'])('makes one entry with both sources of the same add (topic %s)', (topic) => {
    const ours = add(base, 'Use bun.', { sources: ['one'] });
    const { files, texts, types } = merged(ours, add(base, 'Use bun.', { sources: ['two'], topic }));
    expect([texts, types]).toEqual([[deploys, logs, cache, 'Use bun.'], []]);
    expect(find(files, 'Use bun.').sources).toEqual(['one', 'two']);
  });

  it('keeps two different adds that were given one name', () => {
    const { texts, types } = merged(add(base, 'Use bun!'), add(base, 'Use bun?'));
    expect([texts, types]).toEqual([[deploys, logs, cache, 'Use bun!', 'Use bun?'], []]);
  });

  it('keeps edits to neighbours', () => {
    const { texts, types } = merged(
      edit(base, cache, { text: reworded }),
      edit(base, logs, { text: 'No logs.' }),
    );
    expect([texts, types]).toEqual([[deploys, 'No logs.', reworded], []]);
  });

  it('keeps an edit and the metadata that the other side set', () => {
    const { files, types } = merged(
      edit(base, cache, { text: reworded }),
      edit(base, cache, { pinned: true }),
    );
    expect([find(files, reworded).pinned, types]).toEqual([true, []]);
  });

  it('merges metadata field by field, and never clashes on it', () => {
    const ours = edit(base, cache, { pinned: true, verification: 'observed', sources: ['one'] });
    const theirs = edit(base, cache, { paused: true, verification: 'user-confirmed', sources: ['two'] });
    const { files, types } = merged(ours, theirs);
    expect(types).toEqual([]);
    const expected = { pinned: true, paused: true, verification: 'observed', sources: ['one', 'two'] };
    expect(find(files, cache)).toMatchObject(expected);
  });

  it.each([{ topic: 'builds' }, { kind: 'rule' }, { scope: 'machine', machine: 'laptop' }] as const)(
    'puts an edit where the other side moved the entry (%o)',
    (move) => {
      const [moved, edited] = [edit(base, cache, move), edit(base, cache, { text: reworded })];
      for (const { files, texts, types } of [merged(moved, edited), merged(edited, moved)]) {
        expect([texts, types]).toEqual([[deploys, logs, reworded], []]);
        expect(find(files, reworded)).toMatchObject({ ...move, file: find(moved, cache).file });
      }
    },
  );

  it('keeps one entry when both sides moved it', () => {
    const { files, texts } = merged(edit(base, cache, { topic: 'one' }), edit(base, cache, { topic: 'two' }));
    expect([texts, find(files, cache).topic]).toEqual([[deploys, logs, cache], 'one']);
  });

  it.each([{ pinned: true }, { topic: 'builds' }])(
    'forgets what the other side did not reword (%o)',
    (fields) => {
      const { texts, types } = merged(edit(base, cache, fields), forget(base, cache));
      expect([texts, types]).toEqual([[deploys, logs], []]);
    },
  );

  it('holds the preferred version of an entry that both edited, and merges the rest', () => {
    const theirs = forget(edit(base, cache, { text: 'The cache lives in the home folder.' }), deploys);
    const { texts, clashes } = merged(edit(base, cache, { text: reworded }), theirs);
    expect(texts).toEqual([logs, reworded]);
    expect(clashes).toMatchObject([
      {
        type: 'both-edited',
        file: find(base, cache).file,
        base: { text: cache },
        ours: { text: reworded },
        theirs: { text: 'The cache lives in the home folder.' },
      },
    ]);
  });

  it('does not clash on the same edit', () => {
    const edited = edit(base, cache, { text: reworded });
    expect(merged(edited, edited)).toMatchObject({ files: edited, types: [] });
  });

  it('holds the edit rather than the forgetting, whichever side is preferred', () => {
    const edited = edit(base, cache, { text: reworded });
    const { files, clashes } = merged(forget(base, cache), edited);
    expect(files).toEqual(edited);
    expect(clashes).toMatchObject([{ type: 'edited-and-forgotten', ours: null, theirs: { text: reworded } }]);
  });

  it('brings back only the edited entry of a deleted note', () => {
    const deleted = remove(base, find(base, cache).file);
    const { texts, types } = merged(deleted, edit(base, cache, { text: reworded }));
    expect([texts, types]).toEqual([
      [...textsOf(format, deleted), reworded].sort(),
      ['edited-and-forgotten'],
    ]);
  });

  it('undoes a forgetting and keeps later work', () => {
    const written = forget(base, cache);
    const { files, types } = merge(format, written, edit(written, logs, { pinned: true }), base);
    expect([files, types]).toEqual([edit(base, logs, { pinned: true }), []]);
  });

  it('undoes the first add of a drive and keeps later ones', () => {
    const written = add({}, deploys);
    const { files, types } = merge(format, written, add(written, cache), {});
    expect([entriesOf(format, files).map(({ text }) => text), types]).toEqual([[cache], []]);
  });

  it('joins two drives that were begun separately', () => {
    const { files, types } = merge(format, {}, add(add({}, deploys), cache), add(add({}, logs), cache));
    expect([textsOf(format, files).sort(), types]).toEqual([[deploys, logs, cache], []]);
  });
});
