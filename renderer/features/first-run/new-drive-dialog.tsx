import { defaultDriveName } from '@shared/model/drive';
import { useState, type ReactNode } from 'react';
import { call } from '../../app/engine';
import { useOverview } from '../../app/overview';
import { Field, TextInput } from '../../ui/fields';
import { FormDialog } from '../../ui/form-dialog';
import type { Adding } from './adding';

export function NewDriveDialog({ adding }: { adding: Adding }): ReactNode {
  const { drives, defaultDrivePath } = useOverview();
  const hasDefault = drives.some((drive) => drive.name === defaultDriveName);
  const [name, setName] = useState(hasDefault ? '' : defaultDriveName);
  const [path, setPath] = useState('');

  const create = async (): Promise<void> => {
    const { drive } = await call('drives.create', { name: name.trim(), path: path.trim() || undefined });
    await adding.finish([drive]);
  };

  return (
    <FormDialog
      title="New drive"
      description="A folder of plain Markdown with git history, which other tools can read and write too."
      submit="Create"
      canSubmit={name.trim() !== ''}
      onSubmit={create}
      onClose={() => adding.show(null)}
    >
      <Field label="Name">
        <TextInput value={name} placeholder="work" onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Folder" hint="Leave it empty, and Memdesk chooses the place.">
        <TextInput
          dir="ltr"
          spellCheck={false}
          value={path}
          placeholder={name.trim() === defaultDriveName ? defaultDrivePath : undefined}
          onChange={(event) => setPath(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
