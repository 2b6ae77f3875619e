import { describe, expect, it } from 'vitest';
import { splitMarkers } from './markers';
import { keepAllLines } from './merge-lines';

const marked = '# A\n<<<<<<< HEAD\nmine\n=======\nyours\n>>>>>>> origin/main\nend\n';

describe('conflict markers', () => {
  it('give the text of each side, with any line endings', () => {
    for (const ending of ['\n', '\r\n']) {
      expect(splitMarkers(marked.replaceAll('\n', ending), { skipCode: true })).toEqual({
        base: null,
        sides: ['# A\nmine\nend\n', '# A\nyours\nend\n'].map((side) => side.replaceAll('\n', ending)),
        labels: ['HEAD', 'origin/main'],
      });
    }
  });

  it('give the base where git wrote it', () => {
    const withBase = marked.replace('=======', '||||||| 1a2b3c\nold\n=======');
    expect(splitMarkers(withBase, { skipCode: true })?.base).toBe('# A\nold\nend\n');
  });

  it('are not an underlined heading, half a set, or an example in a fence', () => {
    for (const text of ['Title\n=======\n', marked.replace(/>+/, ''), `\`\`\`\n${marked}\`\`\`\n`])
      expect(splitMarkers(text, { skipCode: true })).toBeNull();
    expect(splitMarkers(`\`\`\`\n${marked}\`\`\`\n`, { skipCode: false })).not.toBeNull();
  });

  it('can be settled by keeping the lines of both sides', () => {
    expect(keepAllLines('# A\nmine\nend\n', '# A\nyours\nend\nmore')).toBe('# A\nmine\nyours\nend\nmore\n');
  });
});
