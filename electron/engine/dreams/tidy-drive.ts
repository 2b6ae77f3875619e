import { caps } from '@shared/dream/caps';
import { entriesOf, type Finding } from '@shared/dream/finding';
import { tidyEntries } from '@shared/dream/tidy';
import { counted } from '@shared/model/wording';
import type { Catalog } from '../catalog/catalog';
import { openCatalog } from '../catalog/open-catalog';
import { today } from '../context';
import type { DriveRecord } from '../drives/registry';
import { stillTrueOf } from '../stale/still-true';
import { modelFindings } from './ask-model';
import { leaveAlone, type Dream } from './dream';
import { findIndexRepair, savable } from './drive-files';
import { Inbox } from './inbox';
import { applyItself } from './self-apply';
import { readDreamSettings } from './settings';
import { publishUsage } from './usage-summary';
import { watchOf } from './use-evidence';
import { yielding } from './yielding';

async function findInEntries(dream: Dream, catalog: Catalog, inbox: Inbox): Promise<Finding[]> {
  const { context, signal, model } = dream;
  const { drive } = catalog;
  const pause = yielding(signal);
  const entries = [];
  for (const file of catalog.notes.keys()) {
    await pause();
    entries.push(catalog.storedIn(file));
  }
  const watch = await watchOf(context, catalog);
  if (!watch.use && catalog.counts().facts > 0) leaveAlone(dream, drive, watch.why);
  const evidence = {
    today: today(context),
    use: watch.use,
    kept: inbox.kept,
    stillTrue: stillTrueOf(context, drive).entries,
  };
  const tidying = await tidyEntries(entries.flat(), evidence, pause);
  const doubtful = tidying.unsettled.filter(({ type }) => type !== 'alike').length;
  if (doubtful > 0) {
    const why = 'settling them would lose a rule, a pinned entry, your own wording or one that you kept';
    leaveAlone(
      dream,
      drive,
      `${counted(doubtful, 'pair of entries overlaps', 'pairs of entries overlap')}, but ${why}.`,
    );
  }
  const suggested = model && !drive.sample ? await modelFindings(model, tidying, evidence) : [];
  return [...tidying.findings, ...suggested];
}

/** Passes 2 to 5 over one drive. */
export async function tidyDrive(dream: Dream, drive: DriveRecord): Promise<void> {
  const { context, report } = dream;
  let catalog = await openCatalog(context, drive);
  const { rules, facts } = catalog.counts();
  report.drives.push({ name: drive.name, entries: rules + facts });
  await publishUsage(context, catalog);

  const inbox = new Inbox(context, catalog, report);
  const fresh = inbox.withoutKnown(await findInEntries(dream, catalog, inbox));
  const room = Math.max(0, caps.waiting - inbox.size);
  if (fresh.length > room) {
    leaveAlone(
      dream,
      drive,
      `${counted(fresh.length - room, 'more change waits', 'more changes wait')} until Review has room.`,
    );
  }
  const fitting = fresh.slice(0, room);
  let findings = savable(context, catalog, fitting);
  if (findings.length < fitting.length) {
    const unsavable = counted(fitting.length - findings.length, 'change');
    leaveAlone(
      dream,
      drive,
      `${unsavable} could not be written in this drive’s format, or would repeat a secret.`,
    );
  }
  dream.signal.throwIfAborted();

  const automaticRoom = report.applied.reduce<number>(
    (left, { removed }) => left - removed,
    caps.automaticRemovals,
  );
  const applied =
    readDreamSettings(context).applyItself && (await applyItself(context, drive, findings, automaticRoom));
  if (applied) {
    report.applied.push({ drive: drive.name, operation: applied.operation, removed: applied.removed });
    inbox.remember(applied.findings);
    findings = findings.filter((finding) => !applied.findings.includes(finding));
    catalog = await openCatalog(context, drive);
  }
  inbox.propose(findings);

  const busy = new Set([...inbox.busy, ...findings.flatMap(entriesOf).map(({ contentKey }) => contentKey)]);
  const repair = findIndexRepair(context, catalog, inbox.kept, busy);
  inbox.propose(inbox.withoutKnownRepair(repair && (savable(context, catalog, [repair])[0] ?? null)));
}
