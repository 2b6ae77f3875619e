import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { noRemoteOwner, type LinkGroup, type LinkItem } from '@shared/api/commands/link';
import { agentNames, isAgentId } from '@shared/model/agent';
import { isRemoteIdentity } from '@shared/model/project';
import { counted } from '@shared/model/wording';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { PathText } from '../../ui/memory-text';
import { Tag } from '../../ui/tag';
import { Checkbox } from '../../ui/toggles';
import {
  isItemTicked,
  isOwnerTicked,
  isUndecided,
  tickedItems,
  withGroupTicked,
  withUndecidedTicked,
  type Ticks,
} from './link-ticks';
import './link.css';

interface TickProps {
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

export const leftOutNote =
  'Of what you leave out, not even the name is sent, so leave it out on each machine that has it.';

export function ownerLabel(owner: string | null): string {
  if (owner === null) return 'Your own memory and instructions';
  return owner === noRemoteOwner ? 'Projects without a remote' : owner;
}

/** For the kinds whose folder would say nothing. */
const kindDescriptions: Partial<Record<LinkItem['kind'], string>> = {
  instructions: 'Your instruction files, such as CLAUDE.md',
};

/** An agent's folder is long and says little, so its project stands for it. */
function placeOf({ kept, kind, agent, project, path }: LinkItem): ReactNode {
  if (kindDescriptions[kind]) return kindDescriptions[kind];
  if (kept) return `Kept until its ${project === null ? 'agent' : 'project'} is here`;
  const isNamed = project !== null && isRemoteIdentity(project);
  return isNamed && agent !== null && isAgentId(agent) ? (
    `${agentNames[agent]}, in ${project}`
  ) : (
    <PathText path={path} />
  );
}

function ItemRow({
  group,
  item,
  ticks,
  onChange,
}: TickProps & { group: LinkGroup; item: LinkItem }): ReactNode {
  const isTicked = isItemTicked(group, item, ticks);
  const hasOwnReason = item.state === 'never' || item.state === 'limited';
  return (
    <label className="link-row">
      <Checkbox
        aria-label={item.name}
        checked={isTicked}
        disabled={item.state === 'never'}
        onChange={(next) => onChange({ ...ticks, [item.id]: next })}
      />
      <bdi className="link-name">{item.name}</bdi>
      <span className="soft small spacer" title={item.path}>
        {hasOwnReason ? item.reason : placeOf(item)}
      </span>
      {item.origin === 'remote' && <Tag>From another machine</Tag>}
    </label>
  );
}

function countOf(ticked: number, total: number): string {
  if (ticked === 0) return 'Not linked';
  return ticked === total ? counted(total, 'drive') : `${ticked} of ${counted(total, 'drive')}`;
}

function GroupRow({ group, ticks, onChange }: TickProps & { group: LinkGroup }): ReactNode {
  const label = ownerLabel(group.owner);
  const total = group.items.filter(({ state }) => state !== 'never').length;
  const ticked = tickedItems([group], ticks).length;
  const isOn = group.owner === null ? ticked > 0 : isOwnerTicked(group, ticks);
  const isMixed = ticked > 0 && (ticked < total || !isOn);
  const summary = (
    <>
      <bdi className="link-name">{label}</bdi>
      {isUndecided(group, ticks) && <Tag tone="warn">Not decided</Tag>}
      <span className="spacer" />
      <span className="soft small">{group.items.length === 0 ? 'Entries only' : countOf(ticked, total)}</span>
    </>
  );
  return (
    <li className="link-group">
      <Checkbox
        aria-label={label}
        checked={isMixed ? 'indeterminate' : isOn}
        disabled={group.owner === null && total === 0}
        onChange={() => onChange(withGroupTicked(group, ticks, !isOn))}
      />
      <Disclosure label={summary}>
        {group.items.length === 0 && (
          <p className="soft small">A personal drive has entries for its projects.</p>
        )}
        {group.items.map((item) => (
          <ItemRow
            key={`${item.id} ${item.path}`}
            group={group}
            item={item}
            ticks={ticks}
            onChange={onChange}
          />
        ))}
      </Disclosure>
    </li>
  );
}

/** What the link carries, by the projects' owners. Each owner and each drive can be left out. */
export function LinkGroups({ groups, ticks, onChange }: TickProps & { groups: LinkGroup[] }): ReactNode {
  const undecided = groups.filter((group) => isUndecided(group, ticks)).length;
  // By their state on opening, so that no row moves under the pointer.
  const sorted = [...groups].sort(
    (left, right) => Number(isUndecided(right, {})) - Number(isUndecided(left, {})),
  );
  // The first button gets the focus, so a stray Enter must send nothing.
  const buttons = (
    <div className="button-row">
      <Button onClick={() => onChange(withUndecidedTicked(groups, ticks, false))}>Leave out</Button>
      <Button onClick={() => onChange(withUndecidedTicked(groups, ticks, true))}>Include</Button>
    </div>
  );
  if (groups.length === 0)
    return <p className="soft">There is no memory yet. What you add later joins by itself.</p>;
  return (
    <>
      {undecided > 0 && (
        <Banner icon={CircleQuestionMark} action={buttons}>
          You have not decided on {counted(undecided, 'owner')}. That memory stays here until you do.
        </Banner>
      )}
      <ul className="link-list" aria-label="Owners">
        {sorted.map((group) => (
          <GroupRow key={group.owner ?? ''} group={group} ticks={ticks} onChange={onChange} />
        ))}
      </ul>
    </>
  );
}
