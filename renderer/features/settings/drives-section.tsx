import { HardDrive, ScanSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useActions } from '../../core/actions';
import { byName, useOverview } from '../../core/overview';
import { useRoute } from '../../core/router';
import { announce } from '../../core/toasts';
import { ActionButton } from '../../ui/action-controls';
import { SettingRow, SettingsCard, SettingsSection } from '../../ui/setting-row';
import { sampleAction, useWaysToAdd } from '../first-run/ways-to-add';
import { DriveCard } from './drive-card';

export function DrivesSection(): ReactNode {
  const { drives } = useOverview();
  const { params } = useRoute();
  // Identified by path, so that the card stays open when its drive is renamed.
  const [openPath, setOpenPath] = useState(
    () => drives.find(({ name }) => name === params.drive || drives.length === 1)?.path,
  );
  const { ways, dialog } = useWaysToAdd((added) => {
    announce(`Added ${added.map(({ name }) => name).join(', ')}`);
    if (added.length === 1) setOpenPath(added[0]?.path);
  });

  useActions(
    drives.map(({ name, path }) => ({
      id: `settings.drive.${name}`,
      label: `Settings of ${name}`,
      group: 'Settings',
      icon: HardDrive,
      run: () => setOpenPath(path),
    })),
  );

  return (
    <SettingsSection title="Drives">
      {drives.length === 0 && (
        <SettingsCard>
          <SettingRow label="No drive yet" description="Add a folder of memory, and it is listed here." />
        </SettingsCard>
      )}
      {byName(drives).map((drive) => (
        <DriveCard
          key={drive.path}
          drive={drive}
          open={drive.path === openPath}
          onToggle={() => setOpenPath(drive.path === openPath ? undefined : drive.path)}
        />
      ))}
      <div className="button-row">
        {ways.map(({ id, icon }) => id !== sampleAction && <ActionButton key={id} action={id} icon={icon} />)}
        <ActionButton action="add-drive" icon={ScanSearch}>
          Find on this machine
        </ActionButton>
      </div>
      {dialog}
    </SettingsSection>
  );
}
