import type { Feature } from '../../app/feature';
import { BackgroundSection } from './background-section';

export const desktopFeature: Feature = { settingsSections: [BackgroundSection] };
