import type { ResultOf } from '@shared/api/command-table';
import type { Mend, MendPreview } from '@shared/api/commands/projects';
import { assertAsPreviewed } from '@shared/api/errors';
import { hashOf } from '@shared/model/keys';
import { userActor } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import { applyGroup, operationsOf, type GroupStep } from '@engine/memory/operations/apply-group';
import { assertWritable } from '@engine/memory/operations/apply-operation';
import { ensureDefaultDrive } from '../setup/add-drive';
import { changeDrive } from '../setup/change-drive';
import type { MendPlan } from './mend-plan';
import { planSplit } from './overgrown-index';
import { planOneRule } from './repeated-rules';
import { planSettling } from './settle';
import { planSharing } from './share-instructions';

function planMend(context: Context, mend: Mend): Promise<MendPlan> {
  switch (mend.type) {
    case 'settle':
      return planSettling(context, mend);
    case 'split-index':
      return planSplit(context, mend.drive);
    case 'share':
      return planSharing(context, mend);
    case 'make-rule':
      return planOneRule(context, mend);
  }
}

function fingerprintOf({ views, share }: MendPlan): string {
  return hashOf(JSON.stringify(views), share?.drive.id ?? '', ...(share?.files ?? []));
}

export async function previewMend(context: Context, mend: Mend): Promise<MendPreview> {
  const plan = await planMend(context, mend);
  for (const { drive } of plan.steps) if (drive) assertWritable(context, drive);
  return {
    notes: plan.notes,
    changes: plan.views,
    given: plan.given ?? [],
    fingerprint: fingerprintOf(plan),
  };
}

export async function applyMend(
  context: Context,
  { mend, expected }: { mend: Mend; expected?: string },
): Promise<ResultOf<'projects.mend'>> {
  const plan = await planMend(context, mend);
  assertAsPreviewed(fingerprintOf(plan), expected, 'files');
  const steps: GroupStep[] = plan.amendment ? [plan.amendment] : [];
  for (const { drive, changes } of plan.steps) {
    steps.push({
      drive: drive ?? (await ensureDefaultDrive(context)),
      actor: userActor,
      summary: plan.summary,
      // Splitting an index only moves text that the drive holds already.
      allowSecrets: mend.type === 'split-index',
      plan: () => changes,
    });
  }
  const operations = operationsOf(await applyGroup(context, steps));
  if (!plan.share) return { summary: plan.done, operations, shared: null };
  const { drive, files } = plan.share;
  await changeDrive(context, { name: drive.name, shared: true, sharedFiles: files });
  const sharedFiles = { before: drive.sharedFiles ?? [], after: files };
  return { summary: plan.done, operations, shared: drive.name, sharedFiles };
}
