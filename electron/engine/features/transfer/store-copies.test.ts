import path from 'node:path';
import { expect, it } from 'vitest';
import { bullets, testMachine } from '@engine/testing/machine';
import { claudeTopic } from '@engine/testing/stores';
import { commitAll, writeFiles } from '../../../testing/folders';

it('counts a committed copy of a live store once, even with other line endings and a note more', async () => {
  const { run, home, work } = testMachine();
  const rules = ['Sign every commit.', 'Indent with tabs.', 'Answer in Spanish.'];
  const files = Object.fromEntries(
    rules.map((rule, n) => [`rule${n}.md`, claudeTopic(`rule${n}`, 'feedback', rule)]),
  );
  files['MEMORY.md'] = bullets('[Lost](lost.md)');
  const crlf = Object.entries(files).map(([file, text]) => [file, text.replaceAll('\n', '\r\n')]);
  const committed = writeFiles(path.join(work, '.claude/memory'), {
    ...Object.fromEntries(crlf),
    'extra.md': claudeTopic('extra', 'project', 'See [[nowhere]] for the VPN.'),
  });
  commitAll(work);
  const session = path.join(home, '.claude/projects', work.replace(/[^A-Za-z0-9]/g, '-'));
  writeFiles(session, { 'session.jsonl': `${JSON.stringify({ type: 'user', cwd: work })}\n` });
  const live = writeFiles(path.join(session, 'memory'), files);

  const { totals, findings } = await run('audit.run', {});
  expect(totals).toMatchObject({ duplicate: 1, 'dangling-link': 2 });
  expect(findings[0].places).toMatchObject([
    { store: committed, text: expect.stringContaining('3 entries') },
    { store: live },
  ]);
  const { found } = await run('drives.discover', {});
  expect(found.map((store) => store.path)).toEqual([live, committed]);
});
