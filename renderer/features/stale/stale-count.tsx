import { useEffect, useState, type ReactNode } from 'react';
import { call, useConnection } from '../../app/engine';
import { useRoute } from '../../app/router';
import { Count } from '../../ui/tag';

const quietMs = 1000;

/** It waits until changes have stopped, so that counting never competes with what the user is doing. */
export function StaleCount(): ReactNode {
  const revision = useConnection((connection) => connection.revision);
  const isOnScreen = useRoute().screen === 'stale';
  const [count, setCount] = useState(0);

  useEffect(() => {
    let isLatest = true;
    const read = (): void => {
      // The screen reports any failure to read them.
      call('stale.count', {}).then(
        (answer) => isLatest && setCount(answer.count),
        () => undefined,
      );
    };
    const timer = setTimeout(read, isOnScreen ? 0 : quietMs);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [revision, isOnScreen]);

  return <Count value={count} />;
}
