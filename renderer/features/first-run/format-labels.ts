import type { FormatName } from '@shared/model/drive';

export const formatLabels: Record<FormatName, string> = {
  amr: 'Agent Memory Repo',
  claude: 'Claude Code memory',
  peqa: 'peqa store',
};
