import type { ComponentType, ReactNode } from 'react';
import { fromFeatures } from '../../app/features';
import { ScreenHeader } from '../../ui/screen-header';
import { AboutSection } from './about-section';
import { DrivesSection } from './drives-section';
import { AgentSwitchesSection, AppearanceSection } from './preference-sections';
import { SampleSection } from './sample-section';
import './settings.css';

export function SettingsScreen(): ReactNode {
  // Each draws one `SettingsSection`.
  const sections: ComponentType[] = [
    DrivesSection,
    AgentSwitchesSection,
    ...fromFeatures('settingsSections'),
    AppearanceSection,
    SampleSection,
    AboutSection,
  ];
  return (
    <>
      <ScreenHeader title="Settings" />
      <div className="settings">
        {sections.map((Section, index) => (
          <Section key={index} />
        ))}
      </div>
    </>
  );
}
