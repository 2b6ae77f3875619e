import { FileLock, FileQuestionMark } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { DriveSummary } from '@shared/api/commands/drives';
import { isMarkdown } from '@shared/formats/paths';
import { whyNotWritable } from '../../core/overview';
import { href, navigate } from '../../core/router';
import { perform } from '../../core/toasts';
import { useQuery } from '../../core/use-query';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-note';
import { PathText } from '../../ui/memory-text';
import { Spinner } from '../../ui/spinner';
import { Backlinks } from './backlinks';
import { NoteEditor } from './editor/note-editor';
import { createNote, takesNewNotes } from './note-dialogs';
import { linkFollower } from './note-links';
import { NoteNotices } from './note-notices';
import { NoteToolbar } from './note-toolbar';
import { useNotes } from './notes-store';
import { NotePreview } from './preview/note-preview';
import { useNoteText } from './use-note-text';

interface NotePaneProps {
  drive: DriveSummary;
  file: string;
  line: number | undefined;
  /** Every file of the drive. */
  files: string[];
}

function MissingNote({ drive, file }: { drive: DriveSummary; file: string }): ReactNode {
  const create = (): void => void perform(() => createNote({ drive: drive.name, file }));
  return (
    <EmptyState
      icon={FileQuestionMark}
      title="There is no such note"
      action={takesNewNotes(drive) && <Button onClick={create}>Create it</Button>}
    >
      <PathText path={file} /> was renamed or deleted, or has yet to be written.
    </EmptyState>
  );
}

export function NotePane({ drive, file, line, files }: NotePaneProps): ReactNode {
  const { name } = drive;
  const { data, error, refetch } = useQuery('notes.read', { drive: name, file });
  const isMissing = error?.code === 'not-found';
  const note = isMissing ? null : data?.note;
  const content = useNoteText(drive, file, note);
  const { text } = content;
  const isLoading = !note && !error;
  const canPreview = isMarkdown(file) && (isLoading || text !== null);
  const previewing = useNotes((notes) => notes.previewing) && canPreview;
  const follow = useMemo(
    () => linkFollower({ drive: name, file }, files, note?.links ?? []),
    [name, file, files, note],
  );

  const toolbar = (
    <NoteToolbar drive={name} file={file} content={content} canPreview={canPreview} previewing={previewing} />
  );
  if (isLoading)
    return (
      <>
        {toolbar}
        <Spinner fill />
      </>
    );
  if (error && text === null) {
    return isMissing ? (
      <MissingNote drive={drive} file={file} />
    ) : (
      <ErrorState error={error} onRetry={refetch} />
    );
  }

  const unreadable = note || isMissing ? undefined : error?.message;
  const readOnly = note?.readOnly ?? whyNotWritable(drive) ?? unreadable ?? null;
  const toDrive = <Button onClick={() => navigate(href('settings', { drive: name }))}>Show its drive</Button>;
  return (
    <>
      {toolbar}
      {text === null ? (
        <EmptyState icon={FileLock} title="This file cannot be shown" action={toDrive}>
          {readOnly}
        </EmptyState>
      ) : (
        <>
          <NoteNotices content={content} problems={note?.problems ?? []} readOnly={readOnly} />
          <NoteEditor
            drive={name}
            file={file}
            text={text}
            line={line}
            hidden={previewing}
            readOnly={readOnly !== null}
            files={files}
            follow={follow}
            onChange={content.edit}
          />
          {previewing && <NotePreview text={text} follow={follow} />}
        </>
      )}
      {note && <Backlinks drive={name} files={note.backlinks} />}
    </>
  );
}
