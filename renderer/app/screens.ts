import { Archive, FileText, History, Lightbulb, ListChecks, Settings, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { FactCount, RuleCount } from '../features/entries/counts';
import { DriveScreen, FactsScreen, RulesScreen } from '../features/entries/screens';
import { ForgottenScreen } from '../features/forgotten/forgotten-screen';
import { HistoryScreen } from '../features/history/history-screen';
import { fromFeatures } from './features';

const groups = ['inbox', 'memory', 'past', 'app'] as const;

export interface Screen {
  /** Its address is `#/` and this. */
  id: string;
  label: string;
  icon: LucideIcon;
  /** Its place in the sidebar. Drives come between `past` and `app`. */
  group: (typeof groups)[number];
  /** G and then this letter opens it. */
  key: string;
  /** Wrap a heavy one in `lazy`, and it loads when first opened. */
  component: ComponentType;
  /** Drawn at the end of its link; see `Count`. */
  badge?: ComponentType;
  /** Whether it opens with no drive, in place of the first-run screen. */
  worksWithoutDrives?: boolean;
}

const NotesScreen = lazy(async () => ({
  default: (await import('../features/notes/notes-screen')).NotesScreen,
}));
const SettingsScreen = lazy(async () => ({
  default: (await import('../features/settings/settings-screen')).SettingsScreen,
}));

// prettier-ignore
const ownScreens: Screen[] = [
  { id: 'rules', label: 'Rules', icon: ListChecks, group: 'memory', key: 'R', component: RulesScreen, badge: RuleCount },
  { id: 'facts', label: 'Facts', icon: Lightbulb, group: 'memory', key: 'F', component: FactsScreen, badge: FactCount },
  { id: 'notes', label: 'Notes', icon: FileText, group: 'memory', key: 'N', component: NotesScreen },
  { id: 'history', label: 'History', icon: History, group: 'past', key: 'H', component: HistoryScreen },
  { id: 'forgotten', label: 'Forgotten', icon: Archive, group: 'past', key: 'O', component: ForgottenScreen },
];

const settings: Screen = {
  id: 'settings',
  label: 'Settings',
  icon: Settings,
  group: 'app',
  key: 'S',
  component: SettingsScreen,
  worksWithoutDrives: true,
};

/** In the order of the sidebar. */
export function allScreens(): Screen[] {
  const screens = [...ownScreens, ...fromFeatures('screens'), settings];
  return groups.flatMap((name) => screens.filter(({ group }) => group === name));
}

export const homeScreen = 'rules';

/** `#/drive?drive=NAME`, which the sidebar's list of drives leads to. */
export const driveScreen = { id: 'drive', component: DriveScreen };

/** Shown while there is no drive, and at `#/add-drive`. */
export const firstRunScreen = {
  id: 'add-drive',
  component: lazy(async () => ({
    default: (await import('../features/first-run/first-run-screen')).FirstRunScreen,
  })),
};
