import type { Feature } from '../../app/feature';

export const agentFeature: Feature = {};
