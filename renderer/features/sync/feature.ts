import type { Feature } from '../../app/feature';

export const syncFeature: Feature = {};
