import type { ReactNode } from 'react';
import { useRoute } from '../../app/router';
import { ScreenHeader } from '../../ui/screen-header';

export function RulesScreen(): ReactNode {
  return <ScreenHeader title="Rules" subtitle="Given to the agent on every task" />;
}

export function FactsScreen(): ReactNode {
  return <ScreenHeader title="Facts" subtitle="Given only when they are relevant" />;
}

export function DriveScreen(): ReactNode {
  return <ScreenHeader title={useRoute().params.drive ?? 'Drive'} />;
}
