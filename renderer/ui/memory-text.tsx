import type { ReactNode } from 'react';
import { codePointLabel, piecesOf } from './marks';
import './memory-text.css';

/** More than the widest row can show. */
const oneLineLength = 400;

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

interface MemoryTextProps {
  text: string;
  /** Its words are marked where they occur. */
  search?: string;
  oneLine?: boolean;
  className?: string;
}

/** Every piece of memory is drawn through here: as text, in its own direction, with nothing hidden. */
export function MemoryText({ text, search, oneLine = false, className = '' }: MemoryTextProps): ReactNode {
  return (
    <span dir="auto" className={`${oneLine ? 'memory-line truncate' : 'memory-text'} ${className}`}>
      <VisibleText text={oneLine ? text.slice(0, oneLineLength) : text} search={search} />
    </span>
  );
}

/** A path or an address: left to right, whatever it holds. */
export function PathText({ path, className = '' }: { path: string; className?: string }): ReactNode {
  return (
    <span dir="ltr" className={`path-text ${className}`}>
      <VisibleText text={path} />
    </span>
  );
}
