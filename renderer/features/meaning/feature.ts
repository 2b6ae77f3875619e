import type { Feature } from '../../core/feature';
import { MeaningCard } from './meaning-card';
import { MeaningAction, MeaningOffer } from './meaning-offer';
import { MeaningSection } from './meaning-section';

export const meaningFeature: Feature = {
  settingsSections: [MeaningSection],
  firstRunOffers: [MeaningCard],
  sidebarFooter: [MeaningAction],
  searchOffers: [MeaningOffer],
};
