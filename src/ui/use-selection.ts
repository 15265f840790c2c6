import { useState } from 'react';
import type { Selection } from './data-table.tsx';

/** Either the keys listed, or everything but them. The second needs no list of a million ids. */
export interface Chosen {
  allBut: boolean;
  keys: string[];
}

/** Ticked rows out of `total`. It starts afresh when `scope`, such as the filter, changes. */
export function useSelection(
  total: number,
  scope = '',
  startsFull = false,
): Selection & { chosen: Chosen; count: number } {
  const none = { scope, allBut: startsFull, keys: new Set<string>() };
  const [state, setState] = useState(none);
  const { allBut, keys } = state.scope === scope ? state : none;
  const count = allBut ? total - keys.size : keys.size;
  return {
    chosen: { allBut, keys: [...keys] },
    count,
    all: total > 0 && count === total,
    has: (key) => keys.has(key) !== allBut,
    set(key, selected) {
      const next = new Set(keys);
      if (selected === allBut) next.delete(key);
      else next.add(key);
      setState({ scope, allBut, keys: next });
    },
    setAll: (selected) => setState({ ...none, allBut: selected }),
  };
}
