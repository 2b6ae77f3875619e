import type { ReactNode } from 'react';
import './inspector.css';

export function InspectorSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="inspector-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** One line of a `<dl className="inspector-details">`. With no value it draws nothing. */
export function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}
