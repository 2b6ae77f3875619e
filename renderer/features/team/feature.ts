import type { Feature } from '../../app/feature';

export const teamFeature: Feature = {};
