import { MemdeskError } from '../api/errors';
import { encode, tryDecode } from './encoding';
import { linkResolver, linkTarget, replaceLinks, type Link } from './links';
import { assertNewFileName, isRootNote } from './paths';
import type { Workspace } from './workspace';

/** Rewrites the links of one note, outside its code blocks. A note that cannot be read is left alone. */
function relink(workspace: Workspace, file: string, retarget: (link: Link) => string | null): void {
  const bytes = workspace.read(file);
  const decoded = bytes && tryDecode(bytes);
  if (!decoded || replaceLinks(decoded.text, retarget) === decoded.text) return;
  const blocks = workspace.format.parse(file, decoded.text, decoded.encoding);
  const sources = blocks.map(({ role, source }) =>
    role === 'code' ? source : replaceLinks(source, retarget),
  );
  workspace.write(file, encode(sources.join(''), decoded.encoding));
}

/** Moves a file, and updates every link to it and its own relative links. */
export function renameNote(workspace: Workspace, from: string, to: string): void {
  const bytes = workspace.read(from);
  if (!bytes) throw new MemdeskError('stale', `${from} is no longer there.`, 'Look at the drive again.');
  if (isRootNote(from)) {
    throw new MemdeskError(
      'invalid',
      `Agents find their rules by the name ${from}.`,
      'Move its entries instead.',
    );
  }
  if (from.toLowerCase() === to.toLowerCase()) {
    assertNewFileName(to);
    const hint = 'Some disks see one name there. Rename it to something else first.';
    throw new MemdeskError('invalid', 'The new name differs in case at most.', hint);
  }
  workspace.assertFree(to);

  const files = workspace.files;
  const resolve = linkResolver(files);
  for (const file of files.filter((name) => workspace.format.isNote(name))) {
    relink(workspace, file, (link) => {
      const target = resolve(link, file);
      if (target === from) return linkTarget(link.style, file === from ? to : file, to);
      const isMovedAddress = file === from && link.style === 'markdown' && target !== null;
      return isMovedAddress ? linkTarget('markdown', to, target) : null;
    });
  }
  workspace.write(to, workspace.read(from));
  workspace.write(from, null);
}
