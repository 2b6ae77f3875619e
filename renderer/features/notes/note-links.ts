import type { NoteLink } from '@shared/api/commands/notes';
import { linkCandidates, linkResolver, type Link } from '@shared/formats/links';
import { noteAddress, type NotePlace } from './notes-store';

export interface LinkEnd {
  address: string;
  /** A link that dangles leads to where the note could be created. */
  dangles: boolean;
}

/** Null for a link that leaves the drive. */
export type FollowLink = (link: Link) => LinkEnd | null;

/** The engine knows the saved links best. Those that are only in the draft are resolved here. */
export function linkFollower(from: NotePlace, files: string[], saved: NoteLink[]): FollowLink {
  const resolve = linkResolver(files);
  const known = new Map(saved.map(({ target, file }) => [target, file]));
  return (link) => {
    const found = resolve(link, from.file) ?? known.get(link.target);
    const file = found ?? linkCandidates(link, from.file)[0];
    return file ? { address: noteAddress({ drive: from.drive, file }), dangles: !found } : null;
  };
}
