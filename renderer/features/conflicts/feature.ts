import type { Feature } from '../../app/feature';

export const conflictFeature: Feature = {};
