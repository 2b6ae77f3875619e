import os from 'node:os';
import * as z from 'zod/mini';
import { MemdeskError } from '@shared/api/errors';
import { hashOf } from '@shared/model/keys';
import type { Context } from '../context/context';
import { readStored, writeStored } from './stored-file';

const file = 'machine.json';
const slug = /^[a-z0-9](?:[a-z0-9-]{0,62}[a-z0-9])?$/;
const format = { version: 1, schema: z.object({ id: z.string().check(z.regex(slug)) }) };

/** The id that peqa gives this machine, so that both tools read the same machine notes. */
function derivedId(): string {
  const addresses = Object.values(os.networkInterfaces())
    .flatMap((list) => list ?? [])
    .map(({ mac }) => mac.replaceAll(':', ''))
    .filter((mac) => /[^0]/.test(mac));
  const isMakersOwn = (mac: string): boolean => (parseInt(mac.slice(0, 2), 16) & 2) === 0;
  return `machine-${hashOf(`${os.hostname()}:${addresses.find(isMakersOwn) ?? addresses[0] ?? '0'.repeat(12)}`)}`;
}

export function machineId(context: Context): string {
  const chosen = context.env.MEMDESK_MACHINE;
  if (!chosen) return readStored(context, file, format)?.id ?? derivedId();
  if (slug.test(chosen)) return chosen;
  throw new MemdeskError(
    'invalid',
    'MEMDESK_MACHINE is not a slug.',
    'Use 1 to 64 of a-z, 0-9 and inner dashes.',
  );
}

/** Keeps the id, since another network card or host name would otherwise hide this machine's entries. */
export function keepMachineId(context: Context): void {
  if (context.env.MEMDESK_MACHINE || readStored(context, file, format)) return;
  writeStored(context, file, format, { id: derivedId() });
}

/** What people call this machine, in History and in conflicts. */
export function machineName(context: Context): string {
  return context.env.MEMDESK_MACHINE || os.hostname().replace(/\.(local|lan)$/, '');
}
