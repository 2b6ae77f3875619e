import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toErrorBody } from '@shared/api/errors';
import { pieces, readers } from '../../bench/parsers/readers';

const awkwardText = fc
  .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
  .map((all) => all.join(''));

function faultOf(read, text) {
  try {
    read(text);
    return null;
  } catch (error) {
    return toErrorBody(error).code === 'internal' ? error : null;
  }
}

test.each(Object.entries(readers))('any text is read or refused as %s', (_name, read) => {
  const numRuns = Number(process.env.TEST_FUZZ_RUNS ?? 100);
  fc.assert(
    fc.property(awkwardText, (text) => void expect(faultOf(read, text)).toBeNull()),
    { numRuns },
  );
});
