import type { Feature } from '../core/feature';
import type { Slots } from '../core/slots';
import { agentFeature } from '../features/agents/feature';
import { conflictFeature } from '../features/conflicts/feature';
import { connectionFeature } from '../features/connections/feature';
import { desktopFeature } from '../features/desktop/feature';
import { dreamFeature } from '../features/dreams/feature';
import { learningFeature } from '../features/learning/feature';
import { meaningFeature } from '../features/meaning/feature';
import { projectFeature } from '../features/projects/feature';
import { reviewFeature } from '../features/review/feature';
import { secretFeature } from '../features/secrets/feature';
import { staleFeature } from '../features/stale/feature';
import { syncFeature } from '../features/sync/feature';
import { teamFeature } from '../features/team-notes/feature';
import { transcriptFeature } from '../features/transcripts/feature';
import { transferFeature } from '../features/transfer/feature';

/** In the order in which they fill each slot. */
const features: Feature[] = [
  reviewFeature,
  conflictFeature,
  staleFeature,
  dreamFeature,
  transcriptFeature,
  meaningFeature,
  agentFeature,
  learningFeature,
  connectionFeature,
  syncFeature,
  secretFeature,
  projectFeature,
  teamFeature,
  transferFeature,
  desktopFeature,
];

export const slots: Slots = {
  screens: features.flatMap((feature) => feature.screens ?? []),
  providers: features.flatMap((feature) => feature.providers ?? []),
  sidebarFooter: features.flatMap((feature) => feature.sidebarFooter ?? []),
  aboveTable: features.flatMap((feature) => feature.aboveTable ?? []),
  searchOffers: features.flatMap((feature) => feature.searchOffers ?? []),
  rowTags: features.flatMap((feature) => feature.rowTags ?? []),
  inspectorAlerts: features.flatMap((feature) => feature.inspectorAlerts ?? []),
  inspectorSections: features.flatMap((feature) => feature.inspectorSections ?? []),
  entryActions: features.flatMap((feature) => feature.entryActions ?? []),
  forgottenActions: features.flatMap((feature) => feature.forgottenActions ?? []),
  firstRunOffers: features.flatMap((feature) => feature.firstRunOffers ?? []),
  settingsSections: features.flatMap((feature) => feature.settingsSections ?? []),
  driveParts: features.flatMap((feature) => feature.driveParts ?? []),
  waysToAdd: features.flatMap((feature) => feature.waysToAdd ?? []),
};
