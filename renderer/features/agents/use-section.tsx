import type { ReactNode } from 'react';
import type { EntryUse } from '@shared/api/commands/agents';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import type { Entry } from '@shared/model/entry';
import { actorName } from '@shared/model/operation';
import { counted, projectLabel } from '@shared/model/wording';
import { useOverview } from '../../core/overview';
import { useHasSettled } from '../../core/use-has-settled';
import { useQuery } from '../../core/use-query';
import { fullDate } from '../../ui/dates';
import { RelativeDate } from '../../ui/relative-date';
import { InspectorSection } from '../entries/inspector/inspector-section';
import './agents.css';
import { sessionAddress } from './labels';

function whyUnused({ isSample, since }: EntryUse, entry: Entry, isInstruction: boolean): string {
  if (isSample) return 'Sample memory never reaches an agent.';
  if (entry.paused) return 'It is paused, so Memdesk gives it to no agent.';
  if (isInstruction) return 'An agent that loads this file reads it by itself, which is not counted here.';
  if (since === null) return 'No agent has used this drive on this machine yet.';
  return `Not given to any agent on this machine, where use is counted from ${fullDate(since.slice(0, 10))}.`;
}

function Deliveries({ count, last, deliveries }: EntryUse & { last: string }): ReactNode {
  return (
    <>
      <p>
        Given {count === 1 ? 'once' : counted(count, 'time')}
        <span className="soft">
          {' · '}
          <RelativeDate value={last} />
        </span>
      </p>
      {deliveries.length > 0 && (
        <ol className="inspector-history use-deliveries">
          {deliveries.map((delivery) => (
            <li key={`${delivery.agent} ${delivery.session}`}>
              <a href={sessionAddress(delivery)}>
                <bdi>{actorName(delivery.agent)}</bdi>
                {delivery.via === 'recall' && ' asked for it'}
                <span className="soft">
                  {delivery.project && <bdi> · {projectLabel(delivery.project)}</bdi>}
                  {' · '}
                  <RelativeDate value={delivery.at} />
                </span>
              </a>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function UseSection({ entry }: { entry: Entry }): ReactNode {
  const rested = useHasSettled();
  const isInstruction = useOverview().drives.some(
    (drive) => drive.name === entry.drive && holdsOnlyInstructions(drive),
  );
  const { data } = useQuery('agents.entryUse', rested && entry.kind !== 'passage' ? { id: entry.id } : null);
  if (entry.kind === 'passage') return null;
  return (
    <InspectorSection title="Use">
      <div className="use-summary">
        {data?.last ? (
          <Deliveries {...data} last={data.last} />
        ) : (
          data && <p className="soft">{whyUnused(data, entry, isInstruction)}</p>
        )}
      </div>
    </InspectorSection>
  );
}
