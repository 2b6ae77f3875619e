import { Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { noteId } from '../note-rows';
import { useNotes } from '../notes-store';
import { editorExtensions } from './extensions';
import type { LinkContext } from './link-editing';
import { textChanges } from './text-changes';
import './editor.css';

interface NoteEditorProps extends LinkContext {
  drive: string;
  text: string;
  /** The line to show. */
  line: number | undefined;
  /** It stays mounted behind the preview, and keeps its undo history. */
  hidden: boolean;
  readOnly: boolean;
  onChange: (text: string) => void;
}

const access = new Compartment();
/** Where the caret was when each note was left. */
const carets = new Map<string, number>();

function createView(parent: HTMLElement, latest: () => NoteEditorProps): EditorView {
  const { text, file } = latest();
  const anchor = Math.min(carets.get(noteId(latest())) ?? 0, text.length);
  const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    const fromOutside = transactions.every((transaction) => transaction.annotation(Transaction.remote));
    if (docChanged && !fromOutside) latest().onChange(state.doc.toString());
  });
  return new EditorView({
    parent,
    doc: text,
    selection: { anchor },
    scrollTo: anchor > 0 ? EditorView.scrollIntoView(anchor, { y: 'center' }) : undefined,
    extensions: [editorExtensions(file, latest), access.of([]), report],
  });
}

/** Mount one for each note. */
export function NoteEditor(props: NoteEditorProps): ReactNode {
  const { text, line, hidden, readOnly } = props;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  const wantsFocus = useNotes((notes) => notes.wantsFocus);

  useLayoutEffect(() => {
    latest.current = props;
  });

  useLayoutEffect(() => {
    if (!frame.current) return;
    const id = noteId(latest.current);
    const created = createView(frame.current, () => latest.current);
    view.current = created;
    return () => {
      carets.set(id, created.state.selection.main.head);
      created.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown === text) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    view.current?.dispatch({ changes: textChanges(shown, text), annotations });
  }, [text]);

  useEffect(() => {
    view.current?.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(readOnly)) });
  }, [readOnly]);

  useEffect(() => {
    if (!view.current || !line) return;
    const { doc } = view.current.state;
    const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    view.current.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }, [line]);

  useEffect(() => {
    if (!view.current || !wantsFocus) return;
    if (wantsFocus === 'at-end')
      view.current.dispatch({ selection: { anchor: view.current.state.doc.length } });
    view.current.focus();
    useNotes.setState({ wantsFocus: false });
  }, [wantsFocus]);

  return <div ref={frame} className="note-editor" hidden={hidden} data-pointing={line !== undefined} />;
}
