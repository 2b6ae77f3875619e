import type { Feature } from '../../app/feature';
import { SaidAgainSection } from './said-again-section';

export const learningFeature: Feature = { inspectorSections: [SaidAgainSection] };
