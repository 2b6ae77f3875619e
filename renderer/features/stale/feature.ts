import type { Feature } from '../../app/feature';

export const staleFeature: Feature = {};
