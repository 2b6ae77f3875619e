import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { DriveSummary } from '@shared/api/commands/drives';
import type { Entry } from '@shared/model/entry';
import type { WayToAdd } from './way-to-add';

/** The sections of the sidebar, from the top. */
export const screenGroups = ['inbox', 'memory', 'past', 'app'] as const;

export interface Screen {
  /** Its address is `#/` and this. */
  id: string;
  label: string;
  icon: LucideIcon;
  /** Its place in the sidebar. Projects come between `past` and `app`. */
  group: (typeof screenGroups)[number];
  /** G and then this letter opens it. */
  key: string;
  /** Wrap a heavy one in `lazy`, and it loads when first opened. */
  component: ComponentType;
  /** Drawn at the end of its link; see `Count`. */
  badge?: ComponentType;
  /** Whether it opens with no drive, in place of the first-run screen. */
  worksWithoutDrives?: boolean;
}

/** What an entry action applies to: the selection, or else the cursor's row. Never a row that a filter hides. */
export interface EntryTargets {
  ids: string[];
  /** The targets whose rows are loaded, which is enough to choose between Pin and Unpin. */
  known: Entry[];
}

/** What one feature adds to the window, slot by slot. A component with nothing to show returns null. */
export interface Feature {
  screens?: Screen[];
  /** Each wraps the whole window, and loads data once for the feature's badge, row tags and other parts. */
  providers?: ComponentType<{ children: ReactNode }>[];
  /** Always mounted, at the foot of the sidebar. They may also register actions that work on every screen. */
  sidebarFooter?: ComponentType[];
  /** Between a table's header and its rows. */
  aboveTable?: ComponentType[];
  /** Beside the number of rows, when none has every word of the search. */
  searchOffers?: ComponentType[];
  /** After an entry's text in its row. */
  rowTags?: ComponentType<{ entry: Entry }>[];
  /** Above the inspector's details, for what needs the user's attention. */
  inspectorAlerts?: ComponentType<{ entry: Entry }>[];
  /** Between the inspector's details and its history. */
  inspectorSections?: ComponentType<{ entry: Entry }>[];
  /** Each registers actions in the group `entryGroup`, and draws its own dialog if it has one. */
  entryActions?: ComponentType<{ targets: EntryTargets }>[];
  /** Buttons beside Restore, for the chosen forgotten entries. */
  forgottenActions?: ComponentType<{ ids: string[] }>[];
  /** On the first screen, below the ways to add a drive. */
  firstRunOffers?: ComponentType[];
  settingsSections?: ComponentType[];
  /** Rows of a drive's card in Settings, above Remove. */
  driveParts?: ComponentType<{ drive: DriveSummary }>[];
  waysToAdd?: WayToAdd[];
}
