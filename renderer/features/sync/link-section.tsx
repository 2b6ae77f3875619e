import type { ReactNode } from 'react';
import type { LinkStatus } from '@shared/api/commands/link';
import { counted } from '@shared/model/wording';
import { useQuery } from '../../core/use-query';
import { ActionButton } from '../../ui/action-controls';
import { ErrorNote } from '../../ui/error-note';
import { PathText } from '../../ui/memory-text';
import { SettingRow, SettingsCard, SettingsSection } from '../../ui/setting-row';
import { Tag } from '../../ui/tag';
import { chooseAction, linkAction, unlinkAction } from './link-actions';
import { RecentlyPlaced } from './link-placed';
import { asksToWrite, FirstWriteBanner } from './link-questions';
import { WaitingOwnersBanner } from './link-sync';
import { isUndecided } from './link-ticks';
import { LastSynced } from './sync-parts';

function summaryOf({ groups }: LinkStatus): string {
  const items = groups.flatMap((group) => group.items).filter(({ state }) => state !== 'never');
  const carried = items.filter(({ state }) => state === 'carried');
  const kept = carried.filter((item) => item.kept).length;
  const parts = [
    counted(carried.length, 'drive'),
    kept > 0 && `${kept} of them kept for absent projects or agents`,
    items.length > carried.length && `${items.length - carried.length} more only here`,
  ];
  return `${parts.filter(Boolean).join(', ')}. New drives join by themselves.`;
}

function Linked({ link, url }: { link: LinkStatus; url: string }): ReactNode {
  const waiting = link.groups.flatMap((group) => (isUndecided(group, {}) ? (group.owner ?? []) : []));
  return (
    <>
      <SettingsCard>
        <WaitingOwnersBanner owners={waiting} />
        <FirstWriteBanner url={url} questions={link.questions.filter(asksToWrite)} />
        <SettingRow label="Repository" description={<PathText path={url} />}>
          <ActionButton action={unlinkAction}>Unlink…</ActionButton>
        </SettingRow>
        <SettingRow label="What it carries" description={summaryOf(link)}>
          <ActionButton action={chooseAction}>Choose…</ActionButton>
        </SettingRow>
      </SettingsCard>
      <RecentlyPlaced placed={link.placed} />
      {link.machines.length > 0 && (
        <div className="settings-card" role="group" aria-label="Machines">
          {link.machines.map(({ name, syncedAt, isThis }, index) => (
            <SettingRow key={index} label={name} description={<LastSynced syncedAt={syncedAt} />}>
              {isThis && <Tag>This machine</Tag>}
            </SettingRow>
          ))}
        </div>
      )}
    </>
  );
}

export function LinkSection(): ReactNode {
  const { data, error } = useQuery('link.status', {});
  return (
    <SettingsSection title="Linked machines">
      {error && <ErrorNote error={error} />}
      {data?.url && <Linked link={data} url={data.url} />}
      {data?.url === null && (
        <SettingsCard>
          <SettingRow
            label="This machine is not linked"
            description="One private git repository keeps your memory and instructions the same on all your machines."
          >
            <ActionButton action={linkAction}>Link…</ActionButton>
          </SettingRow>
        </SettingsCard>
      )}
    </SettingsSection>
  );
}
