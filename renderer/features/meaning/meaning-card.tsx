import { useState, type ReactNode } from 'react';
import type { MeaningStatus } from '@shared/api/commands/meaning';
import { toErrorBody, type ErrorBody } from '@shared/api/errors';
import { describeProgress } from '@shared/api/meaning-wording';
import {
  defaultEncoder,
  downloadBytes,
  encoderModels,
  megabytes,
  type EncoderId,
} from '@shared/meaning/models';
import { call } from '../../core/engine';
import { perform, showError } from '../../core/toasts';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { Select } from '../../ui/fields';
import { SettingRow, SettingsCard } from '../../ui/setting-row';
import { Spinner } from '../../ui/spinner';
import { askForFolder } from '../first-run/folder-browser';
import { useMeaningStatus } from './use-meaning-status';
import './meaning.css';

const encoderOptions = Object.values(encoderModels).map(({ id, label }) => ({ value: id, label }));

function Progress({ status }: { status: MeaningStatus }): ReactNode {
  const { download, indexed, total } = status;
  const isDone = !download && indexed >= total;
  return (
    <div className="meaning-row">
      <span className="spacer soft small">
        {describeProgress(status)}.{!isDone && ' Search works by words meanwhile.'}
      </span>
      {download && <progress aria-label="Download" value={download.received} max={download.total} />}
      {download && <Button onClick={() => void perform(() => call('meaning.cancel', {}))}>Cancel</Button>}
      {!download && !isDone && <progress aria-label="Indexing" value={indexed} max={total} />}
    </div>
  );
}

/** Nothing is downloaded until the button that names the size is pressed. */
export function MeaningCard(): ReactNode {
  const [isStarting, setStarting] = useState(false);
  const [picked, setPicked] = useState<EncoderId>();
  const [failure, setFailure] = useState<ErrorBody>();
  const [dialog, showDialog] = useState<ReactNode>(null);
  const { data: status, error, refetch } = useMeaningStatus(isStarting);
  if (!status) return error && <ErrorNote error={error} />;

  const encoder = picked ?? status.encoder ?? defaultEncoder;
  const model = encoderModels[encoder];
  const isBusy = isStarting || status.download !== null;
  const canStart = !isBusy && (encoder !== status.encoder || status.problem !== null);
  const size = megabytes(downloadBytes(model));

  const turnOn = async (from?: string): Promise<void> => {
    showDialog(null);
    setFailure(undefined);
    setStarting(true);
    await call('meaning.on', { encoder, from }).catch((thrown: unknown) => setFailure(toErrorBody(thrown)));
    setStarting(false);
    refetch();
  };
  const chooseFolder = (): void => {
    const request = { title: `The folder of ${model.repository}`, submit: 'Use', onChoose: turnOn };
    askForFolder(showDialog, request).catch(showError);
  };
  const problem: ErrorBody | undefined = status.problem
    ? { code: 'unavailable', message: status.problem, hint: 'Search works by words until this is mended.' }
    : undefined;
  const shownError = isBusy ? undefined : (failure ?? problem);

  return (
    <SettingsCard>
      <SettingRow
        label="Find by meaning"
        description={`“Keep answers short” also finds “Be concise”. It takes one model of ${size} from Hugging Face, which runs here: no memory leaves this machine.`}
      >
        {status.encoder !== null && !isBusy && (
          <Button onClick={() => void perform(() => call('meaning.off', {}))}>Turn off</Button>
        )}
      </SettingRow>
      {!isBusy && (
        <div className="meaning-row">
          <Select
            aria-label="Language of your memory"
            value={encoder}
            options={encoderOptions}
            onChange={setPicked}
          />
          <span className="spacer soft small">{model.caveat}</span>
          {canStart && <Button onClick={chooseFolder}>From a folder…</Button>}
          {canStart && (
            <Button onClick={() => void turnOn()}>
              {status.downloaded.includes(encoder) && !problem ? 'Turn on' : `Download ${size}`}
            </Button>
          )}
        </div>
      )}
      {isStarting && !status.download && status.encoder === null && (
        <div className="meaning-row">
          <Spinner label="Starting…" />
        </div>
      )}
      {(status.download || (status.encoder !== null && !problem)) && <Progress status={status} />}
      {shownError && (
        <div className="meaning-row">
          <ErrorNote error={shownError} />
        </div>
      )}
      {dialog}
    </SettingsCard>
  );
}
