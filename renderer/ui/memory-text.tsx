import { Fragment, type ReactNode } from 'react';
import { fromHome } from '../core/home-paths';
import { spansOf, unwrapped, type Span } from './inline-markup';
import { codePointLabel, piecesOf } from './marks';
import { withMatchInView } from './match-in-view';

/** More than the widest row can show. */
const maxOneLineLength = 400;

/** The runs of a text with no element around them, for a caller that sets the direction itself. */
export function VisibleText({ text, search }: { text: string; search?: string }): ReactNode {
  return piecesOf(text, search).map((piece, index) => {
    if (piece.kind === 'text') return piece.text;
    if (piece.kind === 'match') return <mark key={index}>{piece.text}</mark>;
    return (
      <span key={index} className="hidden-character" dir="ltr" title="An invisible character">
        {codePointLabel(piece.text)}
      </span>
    );
  });
}

function Spans({ spans, search }: { spans: Span[]; search?: string }): ReactNode {
  return spans.map((span, index) => {
    const runs = <VisibleText text={span.text} search={search} />;
    const content = span.code ? <code className="memory-code">{runs}</code> : runs;
    return (
      <Fragment key={index}>{span.strong ? <b className="memory-bold">{content}</b> : content}</Fragment>
    );
  });
}

/** Like `VisibleText`, but shows code and bold as formatting instead of Markdown markers. */
export function FormattedText({ text, search }: { text: string; search?: string }): ReactNode {
  return <Spans spans={spansOf(unwrapped(text))} search={search} />;
}

interface MemoryTextProps {
  text: string;
  /** Its words are marked where they occur. */
  search?: string;
  oneLine?: boolean;
  /** For prose that is only read. A name, a diff, and what an agent is given keep their markers. */
  formatted?: boolean;
  className?: string;
}

/** Every piece of memory is drawn through here: as text, in its own direction, with nothing hidden. */
export function MemoryText({ text, search, oneLine, formatted, className = '' }: MemoryTextProps): ReactNode {
  const Runs = formatted ? FormattedText : VisibleText;
  return (
    <span dir="auto" className={`${oneLine ? 'memory-line truncate' : 'memory-text'} ${className}`}>
      {oneLine && formatted && search ? (
        <Spans spans={withMatchInView(spansOf(text), search, maxOneLineLength)} search={search} />
      ) : (
        <Runs text={oneLine ? text.slice(0, maxOneLineLength) : text} search={search} />
      )}
    </span>
  );
}

/** A path or an address: from `~`, and left to right, whatever it holds. */
export function PathText({ path, className = '' }: { path: string; className?: string }): ReactNode {
  return (
    <span dir="ltr" className={`path-text ${className}`}>
      <VisibleText text={fromHome(path)} />
    </span>
  );
}
