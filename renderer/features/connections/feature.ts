import type { Feature } from '../../app/feature';
import { DoctorAction, DoctorSection } from './doctor';

export const connectionFeature: Feature = {
  sidebarFooter: [DoctorAction],
  settingsSections: [DoctorSection],
};
