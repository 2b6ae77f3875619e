import { FolderInput, ShieldAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LinkQuestion } from '@shared/api/commands/link';
import type { SyncStatus } from '@shared/api/commands/sync';
import { agentNames, isAgentId } from '@shared/model/agent';
import { byHistory, cannotUndo } from '../../core/reversals';
import { href, navigate } from '../../core/router';
import { perform } from '../../core/toasts';
import { write } from '../../core/write';
import { ActionButton } from '../../ui/action-controls';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { chooseAction } from './link-actions';
import { FirstWriteDialog } from './link-first-write-dialog';
import { confirmAndSync, QuestionBanner } from './sync-banners';
import { syncAfterChange, useSyncDialog } from './sync-now';

// What a linked drive asks before it goes on, each with its answers.

async function putBack(drive: string): Promise<void> {
  const restored = await perform(() =>
    write('link.restore', { drive }, ({ operations }) => ({
      message: `Put back what was removed from ${drive}`,
      undo: byHistory(operations),
    })),
  );
  if (restored) await syncAfterChange(drive);
}

async function leaveOut({ drive, id }: LinkQuestion): Promise<void> {
  const outcome = { message: `Left ${drive} out of the link`, undo: cannotUndo('Choose again in Settings.') };
  await perform(() => write('link.choose', { except: [id] }, outcome));
}

function showEntries(project: string): void {
  useSyncDialog.setState(false);
  navigate(href('project', { id: project, tab: 'entries' }));
}

function Answers({ question, forgets }: { question: LinkQuestion; forgets: boolean }): ReactNode {
  const { drive, topics } = question;
  const project = topics.find(({ kind }) => kind === 'project')?.name;
  return (
    <div className="button-row link-answers">
      {forgets && <Button onClick={() => void putBack(drive)}>Put them back</Button>}
      {project && <Button onClick={() => showEntries(project)}>Show the entries</Button>}
      {project && <ActionButton action={chooseAction}>Include the project…</ActionButton>}
      {!forgets && <Button onClick={() => void leaveOut(question)}>Leave this drive out</Button>}
      <Button variant="danger" onClick={() => void confirmAndSync(drive)}>
        {forgets ? 'Forget everywhere' : 'Send anyway'}
      </Button>
    </div>
  );
}

interface PushQuestionProps {
  question: LinkQuestion | undefined;
  status: SyncStatus;
  forgets: boolean;
}

export function PushQuestion({ question, status, forgets }: PushQuestionProps): ReactNode {
  if (!question || (question.topics.length === 0 && !forgets)) return <QuestionBanner status={status} />;
  return (
    <Banner icon={ShieldAlert}>
      <p>{status.error?.message}</p>
      <Answers question={question} forgets={forgets} />
    </Banner>
  );
}

export function asksToWrite({ topics }: LinkQuestion): boolean {
  return topics.some(({ kind }) => kind === 'writing');
}

/** One banner, however many drives wait. */
export function FirstWriteBanner({ url, questions }: { url: string; questions: LinkQuestion[] }): ReactNode {
  const [shown, show] = useState<LinkQuestion[] | null>(null);
  const agents = new Set(questions.flatMap(({ topics }) => topics.flatMap(({ name }) => name ?? [])));
  const names = [...agents].map((agent) => (isAgentId(agent) ? agentNames[agent] : agent));
  return (
    <>
      {questions.length > 0 && (
        <Banner icon={FolderInput} action={<Button onClick={() => show(questions)}>Look first…</Button>}>
          Memory for {new Intl.ListFormat('en').format(names)} has arrived. Nothing is written until you have
          seen it.
        </Banner>
      )}
      {shown && <FirstWriteDialog url={url} questions={shown} onClose={() => show(null)} />}
    </>
  );
}
