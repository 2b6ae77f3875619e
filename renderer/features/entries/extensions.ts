// Where other features join the table. Each addition is one line.
import type { Entry } from '@shared/model/entry';
import type { ComponentType } from 'react';
import { EntryActions } from './actions/entry-actions';
import type { Targets } from './actions/targets';
import { DetailsSection } from './inspector/details-section';
import { HistorySection } from './inspector/history-section';

/** Under the entry's text, in this order. See `InspectorSection`. One with nothing to say returns null. */
export const inspectorSections: ComponentType<{ entry: Entry }>[] = [DetailsSection, HistorySection];

/** Each calls `useActions` with the group `entryGroup`, and draws its own dialog if it has one. */
export const actionProviders: ComponentType<{ targets: Targets }>[] = [EntryActions];

/** The actions that have a button of their own in the bulk bar. The last are the first to give way. */
export const bulkButtons = ['entry.move', 'entry.kind', 'entry.pin', 'entry.pause'];
