import type { Feature } from '../../app/feature';

export const reviewFeature: Feature = {};
