import { baseName, isMarkdown, relativeAddress, resolveRelative, topicOf } from './paths';

export interface Link {
  /** `[[wiki]]` links start at the root and leave out `.md`. Markdown links are relative. */
  style: 'wiki' | 'markdown';
  /** Without label or heading, as written. */
  target: string;
}

export interface PlacedLink extends Link {
  /** Where `target` starts in the text. */
  offset: number;
}

const inlineCode = /`[^`\n]{1,500}`/;
const wikiLink = /\[\[([^[\]|#\n]{1,500})(?:[|#][^[\]\n]{0,500})?\]\]/;
const markdownLink = /\]\((?:<([^<>#\n]{1,500})[^<>\n]{0,200}>|([^()\s#]{1,500})[^()\n]{0,200})\)/;
const linkOrCode = new RegExp(
  [inlineCode, wikiLink, markdownLink].map(({ source }) => source).join('|'),
  'g',
);

/** Links to files. Web addresses and whatever stands in inline code are left out. */
export function findLinks(text: string): PlacedLink[] {
  if (!text.includes('[[') && !text.includes('](')) return [];
  const links: PlacedLink[] = [];
  for (const match of text.matchAll(linkOrCode)) {
    const [whole, wiki, bracketed, bare] = match;
    const target = (wiki ?? bracketed ?? bare ?? '').trim();
    if (target === '' || (!wiki && /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(target))) continue;
    links.push({ style: wiki ? 'wiki' : 'markdown', target, offset: match.index + whole.indexOf(target, 2) });
  }
  return links;
}

function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The files that a link may mean, best first. None when it leaves the drive. */
export function linkCandidates(link: Link, from: string): string[] {
  const path =
    link.style === 'wiki'
      ? resolveRelative('', link.target)
      : resolveRelative(from, decodeAddress(link.target));
  if (!path) return [];
  return isMarkdown(path) ? [path] : [`${path}.md`, path];
}

export type LinkResolver = (link: Link, from: string) => string | null;

/** `names` maps a note's own name (Claude's front matter has one) to its file. */
export function linkResolver(files: string[], names: Map<string, string> = new Map()): LinkResolver {
  const exact = new Set(files);
  const caseBlind = new Map(files.map((file) => [file.toLowerCase(), file]));
  const byBaseName = new Map(files.map((file) => [baseName(topicOf(file)).toLowerCase(), file]));
  return (link, from) => {
    for (const candidate of linkCandidates(link, from)) {
      const file = exact.has(candidate) ? candidate : caseBlind.get(candidate.toLowerCase());
      if (file) return file;
    }
    if (link.style !== 'wiki') return null;
    return names.get(link.target) ?? byBaseName.get(link.target.toLowerCase()) ?? null;
  };
}

/** What to write as the target of a link from one file to another. */
export function linkTarget(style: Link['style'], from: string, to: string): string {
  if (style === 'wiki') return to.replace(/\.md$/, '');
  return relativeAddress(from, to).replace(/[ ()%]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Replaces the targets for which `retarget` gives a new one, and nothing else. */
export function replaceLinks(text: string, retarget: (link: Link) => string | null): string {
  let result = '';
  let copied = 0;
  for (const link of findLinks(text)) {
    const target = retarget(link);
    if (target === null) continue;
    result += text.slice(copied, link.offset) + target;
    copied = link.offset + link.target.length;
  }
  return result + text.slice(copied);
}
