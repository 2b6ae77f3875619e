/** This machine's settings. They do not sync. */
export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  /** Off: agents on this machine are given nothing. */
  recall: boolean;
  /** Off: agents and dreams record nothing, in any drive. */
  learning: boolean;
}

export const defaultPreferences: Preferences = { theme: 'system', recall: true, learning: true };
