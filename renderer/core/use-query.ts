import { useEffect, useRef, useState } from 'react';
import type { InputOf, ResultOf } from '@shared/api/command-table';
import { toErrorBody, type ErrorBody } from '@shared/api/errors';
import { call, useConnection, type CallName } from './engine';
import { useHasSettled } from './use-has-settled';

export interface Query<Result> {
  /** The latest result. While `loading`, it is still the result for the previous input. */
  data: Result | undefined;
  error: ErrorBody | undefined;
  /** True until the current input has a result. A refresh after a change does not count. */
  loading: boolean;
  refetch: () => void;
}

interface QueryResponse<Result> {
  key: string | null;
  data?: Result;
  error?: ErrorBody;
}

interface QueryOptions {
  /** For a costly read that nobody is waiting for. It starts only when nothing has changed for this long. */
  settleMs?: number;
  /** Meanwhile it keeps what it has, and reads nothing. */
  isPaused?: boolean;
}

/** Reads a command's result and keeps it fresh. A null input reads nothing. */
export function useQuery<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | null,
  { settleMs = 0, isPaused = false }: QueryOptions = {},
): Query<ResultOf<Name>> {
  const key = input === null ? null : JSON.stringify(input);
  const revision = useConnection((connection) => connection.revision);
  const isDue = useHasSettled(`${revision} ${key}`, settleMs) && !isPaused;
  const [attempt, setAttempt] = useState(0);
  const [response, setResponse] = useState<QueryResponse<ResultOf<Name>>>({ key: null });
  const requestCounts = useRef({ sent: 0, received: 0 });
  const pending = useRef<{ key: string; isOutdated: boolean } | null>(null);

  useEffect(() => {
    if (key === null || !isDue) return;
    // One refresh follows the answer, however many changes came meanwhile, so that reads never pile up behind a write.
    if (pending.current?.key === key) {
      pending.current.isOutdated = true;
      return;
    }
    const request = { key, isOutdated: false };
    pending.current = request;
    const counts = requestCounts.current;
    const requestNumber = ++counts.sent;
    const accept = (next: Omit<QueryResponse<ResultOf<Name>>, 'key'>): void => {
      if (pending.current === request) {
        pending.current = null;
        if (request.isOutdated) setAttempt((count) => count + 1);
      }
      if (requestNumber < counts.received) return;
      counts.received = requestNumber;
      // A failed refresh leaves what was read before on screen; another input's data would mislead.
      setResponse((last) => ({ key, data: last.key === key ? last.data : undefined, ...next }));
    };
    call(name, JSON.parse(key) as InputOf<Name>).then(
      (data) => accept({ data }),
      (error: unknown) => accept({ error: toErrorBody(error) }),
    );
  }, [name, key, revision, attempt, isDue]);

  return {
    data: key === null ? undefined : response.data,
    error: response.key === key ? response.error : undefined,
    loading: key !== null && response.key !== key,
    refetch: () => setAttempt((count) => count + 1),
  };
}
