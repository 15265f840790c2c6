import { useMemo, useState } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import { showProblem } from '../../state/notices.ts';
import { useStatus } from '../../state/project.ts';

/** It must do no harm to a view that already holds the change. */
type Patch = (view: CaseView) => Partial<CaseView>;

interface Pending {
  patch: Patch;
  /** The first revision that is known to hold the change. */
  heldFrom: number;
}

/** The case with the rater's latest edits shown at once, however busy the project's worker is. */
export function useDraft(saved: CaseView, revision: number) {
  const [pending, setPending] = useState<Pending[]>([]);
  const view = useMemo(
    () =>
      pending.reduce(
        (shown, { patch, heldFrom }) =>
          revision < heldFrom ? { ...shown, ...patch(shown) } : shown,
        saved,
      ),
    [saved, revision, pending],
  );

  /** Shows `patch` until the view has caught up with `command`, or the command is refused. */
  function show(patch: Patch, command: Promise<unknown>): void {
    const entry = { patch, heldFrom: Infinity };
    setPending((entries) => [...entries.filter(({ heldFrom }) => revision < heldFrom), entry]);
    command.then(
      () => {
        const held = { patch, heldFrom: useStatus.getState().revision };
        setPending((entries) => entries.map((other) => (other === entry ? held : other)));
      },
      (error) => {
        setPending((entries) => entries.filter((other) => other !== entry));
        showProblem(error);
      },
    );
  }

  return { view, show };
}
