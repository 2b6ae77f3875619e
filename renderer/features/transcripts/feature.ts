import type { Feature } from '../../app/feature';
import { ModelSection } from './model-section';

export const transcriptFeature: Feature = { settingsSections: [ModelSection] };
