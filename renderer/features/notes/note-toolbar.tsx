import { Ellipsis, Eye, RotateCcw, Save, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { runAction, useActions } from '../../core/actions';
import { ActionButton, ActionMenuItems } from '../../ui/action-controls';
import { Button, IconButton } from '../../ui/button';
import { focusScreen } from '../../ui/focus';
import { MemoryText, PathText } from '../../ui/memory-text';
import { Menu } from '../../ui/menu';
import { noteGroup } from './file-actions';
import { startEditing, useNotes } from './notes-store';
import type { NoteText } from './use-note-text';

interface NoteToolbarProps {
  drive: string;
  file: string;
  content: NoteText;
  canPreview: boolean;
  previewing: boolean;
}

function startPreviewing(): void {
  useNotes.setState({ previewing: true });
  focusScreen();
}

export function NoteToolbar({ drive, file, content, canPreview, previewing }: NoteToolbarProps): ReactNode {
  const hasDraft = content.draft !== undefined;
  const togglePreview = previewing ? startEditing : startPreviewing;
  const group = noteGroup;
  // Saving removes the Save button, so move the focus or it would be lost.
  const saveAndReturn = (): void => {
    runAction('note.save');
    (previewing ? focusScreen : startEditing)();
  };

  useActions([
    {
      id: 'note.edit',
      label: 'Edit the note',
      group,
      icon: SquarePen,
      keys: ['Enter'],
      enabled: content.text !== null,
      run: startEditing,
    },
    {
      id: 'note.preview',
      label: previewing ? 'Leave the preview' : 'Preview',
      group,
      icon: Eye,
      keys: ['Mod+E'],
      menu: 'view',
      enabled: canPreview,
      run: togglePreview,
    },
    // Always on, or a browser would answer Mod+S with its own dialog.
    {
      id: 'note.save',
      label: 'Save the note',
      group,
      icon: Save,
      keys: ['Mod+S'],
      menu: 'file',
      run: content.save,
    },
    {
      id: 'note.discard',
      label: 'Discard the draft',
      group,
      icon: RotateCcw,
      enabled: hasDraft,
      run: content.discard,
    },
  ]);

  return (
    <header className="note-toolbar">
      <h2 className="truncate" title={file}>
        <PathText path={file} />
      </h2>
      <MemoryText className="note-drive soft small" text={drive} oneLine />
      <span className="spacer soft small" role="status">
        {hasDraft && 'Unsaved'}
      </span>
      {hasDraft && (
        <ActionButton action="note.save" variant="primary" onClick={saveAndReturn}>
          Save
        </ActionButton>
      )}
      {canPreview && (
        <Button variant="quiet" icon={Eye} aria-pressed={previewing} onClick={togglePreview}>
          Preview
        </Button>
      )}
      <Menu trigger={<IconButton icon={Ellipsis} label="More about this note" />}>
        <ActionMenuItems group={group} />
      </Menu>
    </header>
  );
}
