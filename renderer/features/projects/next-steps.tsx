import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import type { ProjectFinding } from '@shared/model/project-finding';
import { href, navigate, useRoute } from '../../core/router';
import { useQuery } from '../../core/use-query';
import { IconButton } from '../../ui/button';
import { ErrorNote } from '../../ui/error-note';
import { focusScreen } from '../../ui/focus';
import { Spinner } from '../../ui/spinner';
import { FindingList } from './finding-list';
import { allProjectsScreenId } from './project-list';
import './next-steps.css';

const maxSteps = 4;

/** The first of each type comes before a second of any, so that one kind of trouble does not fill the list. */
function mostUseful(findings: ProjectFinding[], count: number): ProjectFinding[] {
  const isFirstOfType = (finding: ProjectFinding): boolean =>
    findings.find(({ type }) => type === finding.type) === finding;
  const chosen = [...new Set([...findings.filter(isFirstOfType), ...findings])].slice(0, count);
  return findings.filter((finding) => chosen.includes(finding));
}

function Steps({ onClose }: { onClose: () => void }): ReactNode {
  const { data, error } = useQuery('projects.findings', {});
  const shown = mostUseful(data?.findings ?? [], maxSteps);
  const left = (data?.total ?? 0) - shown.length;
  return (
    <section className="next-steps" aria-labelledby="next-steps-title">
      <header>
        <h2 id="next-steps-title">Worth doing first</h2>
        {left > 0 && <a href={href(allProjectsScreenId)}>{left} more in your projects</a>}
        <IconButton icon={X} label="Close this list" onClick={onClose} />
      </header>
      {error && <ErrorNote error={error} />}
      {!data && !error && <Spinner label="Checking each project…" />}
      {data && <FindingList findings={shown} namesProjects />}
      {data?.total === 0 && <p className="soft">Nothing was found that needs a look.</p>}
    </section>
  );
}

/** The screen that shows the list. It stays until it is closed, since each step leads elsewhere. */
const useShownOn = create<string | null>(() => null);

/** What Add all ends on, at `?show=next-steps`: the most useful things to do, across all projects. */
export function NextSteps(): ReactNode {
  const { screen, params } = useRoute();
  const isAskedFor = params.show === 'next-steps';
  const isShown = useShownOn() === screen;
  useEffect(() => {
    if (isAskedFor) useShownOn.setState(screen);
  }, [isAskedFor, screen]);
  const close = (): void => {
    useShownOn.setState(null);
    navigate(href(screen, { ...params, show: null }), { replace: true });
    focusScreen();
  };
  return (isAskedFor || isShown) && <Steps onClose={close} />;
}
