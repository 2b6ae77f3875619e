import type { Handlers } from '@shared/api/command';
import type { syncCommands } from '@shared/api/commands/sync';
import type { Context } from '../context';
import { describeDrive } from '../drives/describe';
import { findDrive, selectDrives } from '../drives/registry';
import { erase, previewErase } from '../erase/erase';
import { allowSecret } from './allow-secret';
import { cloneDrive } from './clone';
import { wakeSchedule } from './schedule';
import { setRemote, signIn } from './set-remote';
import { outgoingChanges, syncStatus } from './status';
import { syncDrives } from './sync-drive';
import { updateSyncRecord } from './sync-record';
import { cancelTransfers } from './transfers';

export const syncHandlers: Handlers<typeof syncCommands, Context> = {
  'sync.run': async (context, { drive }) => ({ drives: await syncDrives(context, drive) }),
  'sync.cancel': (context) => cancelTransfers(context).then(() => ({})),
  'sync.wake'(context) {
    wakeSchedule(context);
    return {};
  },
  'sync.status': async (context, input) => ({
    drives: await Promise.all(selectDrives(context, input.drive).map((drive) => syncStatus(context, drive))),
  }),
  async 'sync.outgoing'(context, { drive, limit }) {
    const changes = await outgoingChanges(context, findDrive(context, drive));
    return { changes: changes.slice(0, limit), total: changes.length };
  },
  async 'sync.setRemote'(context, { drive: name, url }) {
    const drive = findDrive(context, name);
    const keptBy = await setRemote(context, drive, url);
    return { drive: describeDrive(context, drive), keptBy };
  },
  'sync.setAutomatic': (context, { drive, automatic }) =>
    updateSyncRecord(context, findDrive(context, drive), () => ({ automatic })).then(() => ({})),
  'sync.signIn': async (context, { drive, ...typed }) => ({
    keptBy: await signIn(context, findDrive(context, drive), typed),
  }),
  'sync.allowSecret': (context, { id, drive }) => allowSecret(context, id, drive).then(() => ({})),
  async 'drives.clone'(context, input) {
    const { drive, keptBy } = await cloneDrive(context, input);
    return { drive: describeDrive(context, drive), keptBy };
  },
  'erase.preview': previewErase,
  erase,
};
