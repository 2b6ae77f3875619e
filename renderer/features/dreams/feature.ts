import type { Feature } from '../../app/feature';

export const dreamFeature: Feature = {};
