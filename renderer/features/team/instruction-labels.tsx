import { agentNames, type AgentId } from '@shared/model/agent';
import type { InstructionOverlap } from '@shared/model/instructions';
import type { ReactNode } from 'react';
import { PathText } from '../../ui/memory-text';
import { Tag } from '../../ui/tag';

export function readersOf({ agents }: { agents: AgentId[] }): string {
  const names = new Intl.ListFormat('en').format(agents.map((agent) => agentNames[agent]));
  return agents.length === 0
    ? 'No agent loads this file in every session.'
    : `Loaded in every session by ${names}.`;
}

/** `located` adds the file and the line. */
export function OverlapTag({
  overlap: { relation, statement },
  located,
}: {
  overlap: InstructionOverlap;
  located?: boolean;
}): ReactNode {
  return (
    <Tag tone={relation === 'repeats' ? 'warn' : 'bad'}>
      {relation === 'repeats' ? 'Repeats' : 'Contradicts'}{' '}
      {located && <PathText path={`${statement.file}:${statement.line}`} />}
    </Tag>
  );
}
