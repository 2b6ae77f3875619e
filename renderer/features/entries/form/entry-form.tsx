import { kinds, type Entry } from '@shared/model/entry';
import { Ellipsis } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useActions } from '../../../app/actions/registry';
import { useOverview } from '../../../app/overview';
import { useQuery } from '../../../app/use-query';
import { Button, IconButton } from '../../../ui/button';
import { ErrorNote } from '../../../ui/error-note';
import { Select, TextArea } from '../../../ui/fields';
import { isComposing } from '../../../ui/keys';
import { kindLabels } from '../labels';
import { useViewStore } from '../view/context';
import { draftTextId, focusDraft } from '../view/focus';
import { ChangedMeanwhile } from './changed-meanwhile';
import { DetailFields } from './detail-fields';
import { changedFields, fieldsOf, placeIn, type Draft, type Fields } from './draft';
import { cancelDraft, saveDraft, updateDraft } from './editing';
import { DrivePicker, NotePicker, ScopePicker } from './pickers';
import './entry-form.css';

const kindOptions = kinds.map((value) => ({ value, label: kindLabels[value] }));
const placeholders = {
  rule: 'What should the agent always do, or never do?',
  fact: 'What should the agent know?',
};

/** The entry under the draft as it is now: null when it is gone, or when the draft is new. */
function useCurrent(original: Entry | null): Entry | null {
  const { data, loading } = useQuery('entries.current', original && { id: original.id });
  return data && !loading ? data.entry : original;
}

export function EntryForm({ draft }: { draft: Draft }): ReactNode {
  const store = useViewStore();
  const { original, fields, saving, error } = draft;
  const drive = useOverview().drives.find(({ name }) => name === fields.drive);
  const current = useCurrent(original);
  const [expanded, setExpanded] = useState(false);

  const overtaken =
    original !== null &&
    !saving &&
    (!current || changedFields(fieldsOf(original), fieldsOf(current)).length > 0);
  const canSave = drive !== undefined && !saving && !overtaken && fields.text.trim() !== '';
  const hasTitle = original ? original.title !== null : drive?.format !== 'amr';
  const change = (next: Partial<Fields>): void => {
    if (!saving) updateDraft(store, { fields: { ...fields, ...next } });
  };
  const save = (): void => {
    if (drive) void saveDraft(store, drive, current);
  };
  const startOver = (entry: Entry): void => {
    updateDraft(store, { original: entry, fields: fieldsOf(entry), error: null });
    focusDraft();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    cancelDraft(store);
  };

  useActions([
    {
      id: 'draft.save',
      label: 'Save',
      group: 'Draft',
      keys: ['Mod+Enter', 'Mod+S'],
      enabled: canSave,
      run: save,
    },
    { id: 'draft.cancel', label: 'Cancel', group: 'Draft', keys: ['Escape'], run: () => cancelDraft(store) },
  ]);

  return (
    <form
      className="entry-form"
      aria-label={original ? `Edit the ${fields.kind}` : `New ${fields.kind}`}
      aria-busy={saving}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        if (canSave) save();
      }}
    >
      <TextArea
        id={draftTextId}
        aria-label="Text"
        autoFocus
        placeholder={placeholders[fields.kind]}
        value={fields.text}
        onChange={(event) => change({ text: event.target.value })}
      />
      {drive && (expanded || hasTitle) && (
        <DetailFields format={drive.format} hasTitle={hasTitle} fields={fields} onChange={change} />
      )}
      {overtaken && (
        <ChangedMeanwhile
          original={original}
          current={current}
          draftText={fields.text}
          onSave={save}
          onStartOver={startOver}
        />
      )}
      {error && !(overtaken && error.code === 'stale') && <ErrorNote error={error} />}
      <div className="button-row">
        <Select
          aria-label="Kind"
          value={fields.kind}
          options={kindOptions}
          onChange={(kind) => change({ kind })}
        />
        {(!original || !drive) && (
          <DrivePicker value={fields.drive} onChange={(next) => change(placeIn(next))} />
        )}
        {drive && <ScopePicker drive={drive} value={fields.scope} onChange={(scope) => change({ scope })} />}
        {drive && (
          <NotePicker
            drive={drive}
            value={fields.topic}
            automatic={original ? undefined : 'Any fitting note'}
            onChange={(topic) => change({ topic })}
          />
        )}
        {!hasTitle && (
          <IconButton
            icon={Ellipsis}
            label="Show the source"
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          />
        )}
        <span className="button-row entry-form-buttons">
          <Button shortcut="Escape" onClick={() => cancelDraft(store)}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" shortcut="Mod+Enter" disabled={!canSave && !saving}>
            Save
          </Button>
        </span>
      </div>
    </form>
  );
}
