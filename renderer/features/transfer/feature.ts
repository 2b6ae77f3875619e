import type { Feature } from '../../app/feature';

export const transferFeature: Feature = {};
