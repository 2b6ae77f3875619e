import type { Handlers } from '@shared/api/command';
import type { teamNotesCommands } from '@shared/api/commands/team-notes';
import { isTeamStore } from '@shared/formats/descriptions';
import type { Context } from '@engine/base/context/context';
import { projectInstructions } from '@engine/features/instructions/project-instructions';
import { previewPromotion, promote } from '@engine/features/instructions/promote';
import { keepUnseenIn } from '@engine/features/review/keep';
import { markCheckedAgain } from '@engine/features/team-notes/checked-again';
import {
  findStore,
  initStore,
  listProjects,
  requireWorkingCopy,
} from '@engine/features/team-notes/init-store';
import { mergeNotes, refreshStore } from '@engine/features/team-notes/merge';
import { publishNotes } from '@engine/features/team-notes/publish';
import { approveNote, storeStatus } from '@engine/features/team-notes/status';
import { openEach } from '@engine/memory/catalog/open-catalog';
import { describeDrive } from '@engine/memory/drives/describe';
import { listDrives } from '@engine/memory/drives/registry';

export const teamNotesHandlers: Handlers<typeof teamNotesCommands, Context> = {
  async 'team.init'(context, input) {
    const { drive, created } = await initStore(context, input);
    return { drive: describeDrive(context, drive), created };
  },
  'team.projects': (context) => ({ projects: listProjects(context) }),
  async 'team.status'(context, { drive }) {
    const stores =
      drive === undefined ? listDrives(context).filter(isTeamStore) : [findStore(context, { drive })];
    const catalogs = await openEach(context, stores);
    return { stores: catalogs.map((catalog) => storeStatus(context, catalog)) };
  },
  'team.refresh': (context, input) => refreshStore(context, findStore(context, input)),
  'team.publish': (context, input) => publishNotes(context, findStore(context, input)),
  'team.merge': (context, input) => mergeNotes(context, findStore(context, input)),
  async 'team.approve'(context, input) {
    const { entry } = await approveNote(context, input);
    await keepUnseenIn(context, findStore(context, { drive: entry.drive }), entry.file);
    return { entry };
  },
  'team.checkedAgain': markCheckedAgain,
  'team.instructions': (context, { folder }) =>
    projectInstructions(context, requireWorkingCopy(context, folder).root),
  'team.previewPromotion': (context, input) =>
    previewPromotion(context, { ...input, root: requireWorkingCopy(context, input.folder).root }),
  'team.promote': (context, input) =>
    promote(context, { ...input, root: requireWorkingCopy(context, input.folder).root }),
};
