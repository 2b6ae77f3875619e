import { plainSpelling } from './spelling';

/** Single words between spaces, parsed on first use. */
export class WordSet {
  private parsed: Set<string> | undefined;

  constructor(private readonly source: string) {}

  has(text: string | undefined): boolean {
    this.parsed ??= new Set(plainSpelling(this.source).trim().split(/\s+/));
    return text !== undefined && this.parsed.has(text);
  }
}

export function wordSet(source: TemplateStringsArray): WordSet {
  return new WordSet(source.join(''));
}
