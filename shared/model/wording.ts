/** "1 rule", "1,284 facts". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  // Grouped by hand: the first use of Intl costs a short-lived process several milliseconds.
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${count === 1 ? singular : plural}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** The start of a text on one line, for a message or a list. */
export function excerpt(text: string, length: number = 80): string {
  const characters = [...oneLine(text.slice(0, length * 4))];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** The last part of a project's identity: `shop` for `github.com/acme/shop`. */
export function projectLabel(project: string): string {
  return project.split(/[\\/]/).filter(Boolean).at(-1) ?? project;
}
