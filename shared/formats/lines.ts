/** Each line with its own ending, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
}

export function endingOf(text: string): string {
  if (text.endsWith('\r\n')) return '\r\n';
  return text.endsWith('\n') || text.endsWith('\r') ? text.slice(-1) : '';
}

export function withoutEnding(text: string): string {
  return text.slice(0, text.length - endingOf(text).length);
}

/** The ending that new lines of this text get. */
export function firstEnding(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

export function toLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function isBlank(line: string): boolean {
  return /^[ \t\r\n]*$/.test(line);
}

/** Gives an edited text the line endings of its original, line by line where they were mixed. */
export function restoreEndings(edited: string, original: string): string {
  const usual = firstEnding(original);
  const endingsByLine = new Map<string, string[]>();
  for (const line of splitLines(original).reverse()) {
    const endings = endingsByLine.get(withoutEnding(line)) ?? [];
    endings.push(endingOf(line));
    endingsByLine.set(withoutEnding(line), endings);
  }
  const restored = splitLines(edited).map((line) => {
    const content = withoutEnding(line);
    return content === line ? line : content + (endingsByLine.get(content)?.pop() || usual);
  });
  return restored.join('');
}
