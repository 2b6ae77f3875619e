import type { ReactNode } from 'react';
import { counted } from '@shared/model/wording';
import { href } from '../../../core/router';
import { useQuery } from '../../../core/use-query';
import { Spinner } from '../../../ui/spinner';
import { useView } from '../view/context';
import { isBehind, nounFor } from '../view/state';

const afterTyping = { settleMs: 250 };

/** How many rows pass the search and the filters. */
export function RowCount(): ReactNode {
  const subject = useView((state) => state.subject);
  const total = useView(({ shown }) => shown?.total ?? 0);
  const similar = useView(({ shown }) => shown?.similar ?? 0);
  const isSearching = useView(isBehind);
  const [singular, plural] = nounFor(subject);
  const matches = counted(total - similar, singular, plural);
  const withSimilar =
    similar === total
      ? `No ${singular} has every word. ${similar} similar`
      : `${matches}, and ${similar} similar`;
  return (
    <>
      <span className="soft small filter-total" role="status">
        {similar === 0 ? matches : withSimilar}
      </span>
      {isSearching && <Spinner label="Searching…" />}
    </>
  );
}

/** Nobody remembers whether something was kept as a rule or as a fact. */
export function OtherKindLink(): ReactNode {
  const kind = useView(({ subject }) => subject.kind);
  const search = useView(({ query }) => query.search.trim());
  const other = kind === 'rule' ? 'fact' : 'rule';
  const input = { query: { kind: other, search }, offset: 0, limit: 1 } as const;
  const { data, loading } = useQuery('entries.page', kind && search ? input : null, afterTyping);
  const matches = data ? data.total - data.similar : 0;
  if (loading || matches === 0) return null;
  return (
    <a className="small" href={href(`${other}s`, { search })}>
      {counted(matches, other)} {matches === 1 ? 'matches' : 'match'}
    </a>
  );
}
