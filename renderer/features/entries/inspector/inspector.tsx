import { Ellipsis, Lock, Pencil, Pin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Entry } from '@shared/model/entry';
import { runAction } from '../../../core/actions';
import { useOverview } from '../../../core/overview';
import { useSlots } from '../../../core/slots';
import { ActionMenuItems } from '../../../ui/action-controls';
import { Button, IconButton } from '../../../ui/button';
import { ContextLabel } from '../../../ui/entry-context';
import { wordsToMark } from '../../../ui/match-in-view';
import { MemoryText } from '../../../ui/memory-text';
import { Menu } from '../../../ui/menu';
import { Tag } from '../../../ui/tag';
import { entryGroup } from '../actions/targets';
import { kindLabels } from '../labels';
import { useView } from '../view/context';
import { stillReadOf, whyLocked } from '../view/writable';
import { DetailsSection } from './details-section';
import { HistorySection } from './history-section';
import './inspector.css';

/** A text up to this length is shown as a headline, and a longer one as paragraphs. */
const headlineLength = 200;
/** A longer text would push the details and the history out of sight. */
const foldedLength = 600;

function Body({ text, search }: { text: string; search: string | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // Never fold during a search, or a highlighted match could be hidden.
  const folds = text.length > foldedLength && !search;
  return (
    <>
      <MemoryText
        className={folds && !isOpen ? 'inspector-folded' : ''}
        text={text}
        formatted
        search={search}
      />
      {folds && (
        <Button
          className="inspector-unfold"
          variant="quiet"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Show less' : 'Show all'}
        </Button>
      )}
    </>
  );
}

function Summary({ entry }: { entry: Entry }): ReactNode {
  const { drives } = useOverview();
  const locked = whyLocked(entry, drives);
  const stillRead = stillReadOf(entry, drives);
  const search = wordsToMark(
    useView(({ shown }) => shown?.query.search ?? ''),
    entry,
  );
  // With a selection the menu would act on other rows than this one; the bulk bar has it then.
  const selecting = useView(({ selected }) => selected.size > 0);
  const isHeadline = !entry.title && entry.text.length <= headlineLength;
  return (
    <div className="inspector-summary">
      <div className="inspector-tags">
        <Tag tone={entry.kind === 'rule' ? 'accent' : 'plain'}>{kindLabels[entry.kind]}</Tag>
        {entry.pinned && (
          <Tag>
            <Pin /> Pinned
          </Tag>
        )}
        {entry.paused && <Tag tone="warn">Paused</Tag>}
        <span className="spacer" />
        {(!locked || stillRead) && (
          <IconButton
            icon={Pencil}
            label={stillRead ? 'Correct' : 'Edit'}
            shortcut="Enter"
            onClick={() => runAction('entry.edit')}
          />
        )}
        {!selecting && (
          <Menu trigger={<IconButton icon={Ellipsis} label="Actions" />}>
            <ActionMenuItems group={entryGroup} />
          </Menu>
        )}
      </div>
      <ContextLabel entry={entry} search={search} />
      {entry.title && (
        <MemoryText className="inspector-headline" text={entry.title} formatted search={search} />
      )}
      {entry.text !== entry.title &&
        (isHeadline ? (
          <MemoryText className="inspector-headline" text={entry.text} formatted search={search} />
        ) : (
          <Body text={entry.text} search={search} />
        ))}
      {locked && (
        <p className="inspector-locked soft small">
          <Lock /> {stillRead ?? locked}
        </p>
      )}
    </div>
  );
}

export function Inspector(): ReactNode {
  const entry = useView(({ cursor }) => cursor.entry);
  const hasRows = useView(({ shown }) => Boolean(shown?.total));
  const { inspectorAlerts, inspectorSections } = useSlots();
  if (!hasRows) return null;
  const sections = [...inspectorAlerts, DetailsSection, ...inspectorSections, HistorySection];
  return (
    <aside className="inspector" aria-label="Inspector">
      {entry && (
        <div key={entry.id} className="inspector-content">
          <Summary entry={entry} />
          {sections.map((Section, index) => (
            <Section key={index} entry={entry} />
          ))}
        </div>
      )}
    </aside>
  );
}
