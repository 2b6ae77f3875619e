import { Command } from 'cmdk';
import { Lightbulb, ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byGroup, runAction, useRegisteredActions } from '../../core/actions';
import { href, navigate } from '../../core/router';
import { useQuery } from '../../core/use-query';
import { Dialog } from '../../ui/dialog';
import { KeyHint } from '../../ui/key-hint';
import { wordsToMark } from '../../ui/match-in-view';
import { MemoryText, VisibleText } from '../../ui/memory-text';
import { matchingActions } from './matching-actions';
import './palette.css';

const maxEntriesShown = 6;

/** Mod+K: every action that is possible now, and the entries that match what is typed. */
export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const actions = matchingActions(useRegisteredActions(), search);
  const found = useQuery(
    'entries.page',
    search.trim() ? { query: { search }, offset: 0, limit: maxEntriesShown } : null,
  );
  const entries = found.data?.rows.filter((entry) => entry.kind !== 'passage') ?? [];

  // Entries arrive after the keystroke, so the first choice cannot be left to cmdk.
  const [highlighted, setHighlighted] = useState('');
  const groups = byGroup(actions);
  const choices = [...groups.flatMap(([, members]) => members), ...entries].map(({ id }) => id);
  const current = choices.includes(highlighted) ? highlighted : (choices[0] ?? '');

  const choose = (run: () => void): void => {
    onClose();
    // After the dialog has let go of the focus, so that the action can place it.
    setTimeout(run);
  };

  return (
    <Dialog title="Command palette" bare onClose={onClose}>
      <Command
        label="Search actions and memory"
        className="palette"
        shouldFilter={false}
        vimBindings={false}
        loop
        value={current}
        onValueChange={setHighlighted}
      >
        <Command.Input
          value={search}
          onValueChange={setSearch}
          dir="auto"
          placeholder="Search actions and memory…"
        />
        <Command.List label="Results" hidden={choices.length === 0}>
          {groups.map(([group, members]) => (
            <Command.Group key={group} heading={group}>
              {members.map(({ id, label, icon: Icon, keys }) => (
                <Command.Item
                  key={id}
                  value={id}
                  className="menu-item"
                  onSelect={() => choose(() => runAction(id))}
                >
                  <span className="menu-icon">{Icon && <Icon />}</span>
                  <span className="menu-label">
                    <VisibleText text={label} />
                  </span>
                  {keys?.[0] && <KeyHint keys={keys[0]} />}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
          {entries.length > 0 && (
            <Command.Group heading="Memory">
              {entries.map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  className="menu-item"
                  onSelect={() => choose(() => navigate(href(`${entry.kind}s`, { entry: entry.id })))}
                >
                  <span className="menu-icon">{entry.kind === 'rule' ? <ListChecks /> : <Lightbulb />}</span>
                  <MemoryText
                    className="menu-label"
                    text={entry.text}
                    formatted
                    search={wordsToMark(search, entry)}
                    oneLine
                  />
                  <span className="soft small">{entry.drive}</span>
                </Command.Item>
              ))}
            </Command.Group>
          )}
        </Command.List>
        {choices.length === 0 && (
          <p className="menu-empty" role="status">
            {found.loading ? 'Searching…' : 'No action or entry matches.'}
          </p>
        )}
      </Command>
    </Dialog>
  );
}
