import { defaultDriveName } from '@shared/model/drive';
import { useRef, useState, type ReactNode } from 'react';
import { call, tell } from '../../app/engine';
import { useOverview } from '../../app/overview';
import { Field, TextInput } from '../../ui/fields';
import { FormDialog } from '../../ui/form-dialog';
import type { Adding } from '../first-run/adding';
import { AccountFields, AddressField, noAccount, sayWhoKeepsToken } from './remote-fields';

export function CloneDialog({ adding }: { adding: Adding }): ReactNode {
  const { drives, defaultDrivePath } = useOverview();
  const [url, setUrl] = useState('');
  const [name, setName] = useState(
    drives.some((drive) => drive.name === defaultDriveName) ? '' : defaultDriveName,
  );
  const [path, setPath] = useState('');
  const [account, setAccount] = useState(noAccount);
  const isCloning = useRef(false);
  const takesToken = /^\s*https?:/i.test(url);

  const clone = async (): Promise<void> => {
    const signedIn = takesToken && account.token.trim() !== '' ? account : {};
    isCloning.current = true;
    const cloning = call('drives.clone', {
      url,
      name: name.trim(),
      path: path.trim() || undefined,
      ...signedIn,
    });
    const { drive, keptBy } = await cloning.finally(() => (isCloning.current = false));
    sayWhoKeepsToken(keptBy);
    await adding.finish([drive]);
  };
  const close = (): void => {
    if (isCloning.current) tell('sync.cancel', {});
    adding.show(null);
  };

  return (
    <FormDialog
      title="Clone a drive"
      description="Bring memory from a git remote to this machine, and keep the two in sync."
      submit="Clone"
      canSubmit={url.trim() !== '' && name.trim() !== ''}
      onSubmit={clone}
      onClose={close}
    >
      <AddressField value={url} onChange={setUrl} />
      {takesToken && (
        <AccountFields
          value={account}
          onChange={setAccount}
          hint="Leave it empty if git is signed in already."
        />
      )}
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
