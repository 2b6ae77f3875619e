import { readClaudeRecord } from './claude';
import { readCodexRecord } from './codex';
import { readGeminiRecord } from './gemini';
import type { RecordReader, TranscriptAgent } from './record';

export const recordReaders: Record<TranscriptAgent, RecordReader> = {
  claude: readClaudeRecord,
  codex: readCodexRecord,
  gemini: readGeminiRecord,
};
