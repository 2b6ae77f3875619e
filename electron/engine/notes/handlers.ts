import type { Handlers } from '@shared/api/command';
import type { noteCommands } from '@shared/api/commands/notes';
import { openCatalog, openCatalogs } from '../catalog/open-catalog';
import type { Context } from '../context';
import { findDrive } from '../drives/registry';
import { listNotes, readNote, searchNotes } from './read-notes';
import { createNote, deleteNote, renameNote, saveNote } from './write-notes';

export const noteHandlers: Handlers<typeof noteCommands, Context> = {
  'notes.list': async (context, { drive }) => ({
    notes: (await openCatalogs(context, drive)).flatMap(listNotes),
  }),
  'notes.search': async (context, { drive, query }) => ({
    matches: searchNotes(await openCatalogs(context, drive), query),
  }),
  async 'notes.read'(context, { drive, file }) {
    return { note: readNote(context, await openCatalog(context, findDrive(context, drive)), file) };
  },
  'notes.save': saveNote,
  'notes.create': createNote,
  'notes.rename': renameNote,
  'notes.delete': deleteNote,
};
