/** Edits that the page has taken but the project's worker has not yet confirmed. */
import { create } from 'zustand';

export const useUnsaved = create<{ count: number }>(() => ({ count: 0 }));

/** Keeps "Saved" from showing until the returned function is called. */
export function holdUnsaved(): () => void {
  const add = (step: number) => useUnsaved.setState(({ count }) => ({ count: count + step }));
  add(1);
  return () => add(-1);
}
