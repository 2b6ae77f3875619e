import type { FormatName } from '../model/drive';
import { amrFormat } from './amr/amr-format';
import { claudeFormat } from './claude/claude-format';
import type { Format } from './format';
import { peqaFormat } from './peqa/peqa-format';

/** `store` and `machine` matter only to peqa. */
export function formatFor(name: FormatName, store: string, machine: string): Format {
  if (name === 'peqa') return peqaFormat(store, machine);
  return name === 'claude' ? claudeFormat : amrFormat;
}
