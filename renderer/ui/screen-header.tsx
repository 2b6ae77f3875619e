import { useEffect, type ReactNode } from 'react';
import './screen-header.css';

interface ScreenHeaderProps {
  title: string;
  subtitle?: ReactNode;
  /** The screen's controls, at the far end. */
  children?: ReactNode;
}

export function ScreenHeader({ title, subtitle, children }: ScreenHeaderProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Memdesk`;
  }, [title]);
  return (
    <header className="screen-header">
      <h1 className="truncate" dir="auto">
        {title}
      </h1>
      <span className="screen-subtitle soft truncate">{subtitle}</span>
      {children}
    </header>
  );
}
