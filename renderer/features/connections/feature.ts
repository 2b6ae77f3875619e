import type { Feature } from '../../app/feature';

export const connectionFeature: Feature = {};
