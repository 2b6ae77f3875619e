const plural = /(?<=...)(?:oes|es|s)$/;
const ending =
  /(?<=...)(?:amente|mente|acao|acion|ac|amento|amiento|ando|endo|iendo|[ai]d[ao]|[aei]mo|[aei]r|[ae][mn]|[aeo])$/;

/** A light stemmer for Portuguese and Spanish: number, gender and the common verb endings. */
export function romanceStem(word: string): string {
  const singular = word
    .replace(/(?<=..)ns$/, 'm')
    .replace(/(?<=..)veis$/, 'vel')
    .replace(plural, (end) => (end === 'oes' ? 'ao' : end.slice(0, -1)));
  const stem = singular.replace(/(?<=cion|[lr])e$/, '').replace(ending, '');
  return stem.replace(/qu$/, 'c').replace(/gu$/, 'g').replace(/z$/, 'c');
}
