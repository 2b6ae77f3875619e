import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useActions } from '../../core/actions';
import { href, navigate } from '../../core/router';
import { useQuery } from '../../core/use-query';

const address = href('settings', { section: 'Search' });

/** Puts the setting in the palette, on every screen. */
export function MeaningAction(): ReactNode {
  useActions([
    {
      id: 'meaning.open',
      label: 'Find by meaning…',
      group: 'Memory',
      icon: Sparkles,
      run: () => navigate(address),
    },
  ]);
  return null;
}

/** For a search that words could not answer. */
export function MeaningOffer(): ReactNode {
  const status = useQuery('meaning.status', {}).data;
  if (!status) return null;
  const { encoder, indexed, total } = status;
  if (encoder !== null && indexed >= total) return null;
  return (
    <a className="small" href={address}>
      {encoder === null ? 'Find by meaning…' : 'Meaning is not fully indexed'}
    </a>
  );
}
