export interface SyncResult {
  drive: string;
  status: 'synced' | 'conflicts' | 'no-remote';
  /** Set for a linked drive that was passed over, since its folder is missing. */
  missing?: true;
  /** The agent's folder, when this sync was the first to put another machine's memory there. */
  placedIn?: string;
  conflicts: number;
  /** Operations, in each direction. */
  sent: number;
  received: number;
}
