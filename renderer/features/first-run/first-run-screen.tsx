import type { ReactNode } from 'react';
import { ScreenHeader } from '../../ui/screen-header';

export function FirstRunScreen(): ReactNode {
  return <ScreenHeader title="Add a drive" />;
}
