import type { ComponentType, ReactNode } from 'react';
import { ScreenHeader } from '../../ui/screen-header';
import { AboutSection } from './about-section';
import { DrivesSection } from './drives-section';
import { AgentSwitchesSection, AppearanceSection } from './preference-sections';
import { SampleSection } from './sample-section';
import './settings.css';

/** From top to bottom. Each draws one `SettingsSection`. */
// prettier-ignore
const sections: ComponentType[] = [
  DrivesSection,
  AgentSwitchesSection,
  AppearanceSection,
  SampleSection,
  AboutSection,
];

export function SettingsScreen(): ReactNode {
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
