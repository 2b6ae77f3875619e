import { CircleAlert, GitMerge, Lock, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '@shared/model/drive';
import { useActions, type Action } from '../../core/actions';
import { useStorageFailed } from '../../core/stored-drafts';
import { ActionButton } from '../../ui/action-controls';
import { Banner } from '../../ui/banner';
import { TextDiff } from '../../ui/diff/text-diff';
import { ErrorNote } from '../../ui/error-note';
import { VisibleText } from '../../ui/memory-text';
import { NoteSecrets } from '../secrets/secret-banners';
import { noteGroup } from './file-actions';
import { startEditing } from './notes-store';
import type { NoteText } from './use-note-text';

function BothVersions({ content }: { content: NoteText }): ReactNode {
  // Each choice takes these buttons away, so the keyboard goes back to the text.
  const choice = (id: string, label: string, choose: () => unknown): Action => {
    const run = (): unknown => {
      startEditing();
      return choose();
    };
    return { id, label, group: noteGroup, run };
  };
  useActions([
    choice('note.keep-both', 'Keep both', content.combine),
    choice('note.keep-draft', 'Save my draft over it', content.saveOverDisk),
    choice('note.keep-disk', 'Take the one on disk', content.discard),
  ]);
  return (
    <section className="both-versions" aria-label="Both versions">
      <p role="alert">
        <b>Nothing was saved.</b> The same lines changed on disk while you were editing.
      </p>
      <div className="button-row">
        <ActionButton action="note.keep-both" variant="primary" />
        <ActionButton action="note.keep-draft" />
        <ActionButton action="note.keep-disk" />
      </div>
      <div className="diff">
        <div className="diff-header">
          <span>− On disk</span>
          <span>+ Your draft</span>
        </div>
        <TextDiff before={content.disk ?? ''} after={content.text ?? ''} numbered />
      </div>
    </section>
  );
}

function DiskNotice({ content }: { content: NoteText }): ReactNode {
  const { draft, disk, inConflict } = content;
  if (!draft || disk === draft.base || disk === draft.text) return null;
  if (inConflict) return <BothVersions content={content} />;
  return disk === null ? (
    <Banner>This note is no longer on disk. Save writes your draft there again.</Banner>
  ) : (
    <Banner tone="plain" icon={GitMerge}>
      This note has changed on disk since you began. Save merges the two, or shows both.
    </Banner>
  );
}

interface NoteNoticesProps {
  content: NoteText;
  problems: Problem[];
  readOnly: string | null;
}

/** What the user should know about the note, above its text. */
export function NoteNotices({ content, problems, readOnly }: NoteNoticesProps): ReactNode {
  const storageFailed = useStorageFailed();
  return (
    <div
      className="note-notices"
      role="group"
      aria-label="Notices"
      tabIndex={problems.length > 1 ? 0 : undefined}
    >
      {content.failure && <ErrorNote error={content.failure} />}
      {readOnly ? (
        <Banner tone="plain" icon={Lock}>
          {readOnly}
        </Banner>
      ) : (
        <DiskNotice content={content} />
      )}
      {storageFailed && content.draft && (
        <Banner>There is no room to store this draft. Save it before you close the window.</Banner>
      )}
      {problems.map(({ level, message, isSecret, drive, file }, index) =>
        isSecret ? (
          <NoteSecrets key={index} drive={drive} file={file} />
        ) : (
          <Banner key={index} icon={level === 'error' ? CircleAlert : TriangleAlert}>
            <VisibleText text={message} />
          </Banner>
        ),
      )}
    </div>
  );
}
