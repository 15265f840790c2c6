import { useEffect, useRef } from 'react';
import { showProblem } from '../../state/notices.ts';
import { usePlace } from '../../state/place.ts';
import { ask, useProject, useQuery } from '../../state/project.ts';
import { askStep, openCase } from './queue-state.ts';

/** Where the rater left off, unless a filter was asked for; failing that, the first case there is. */
async function caseToOpen(): Promise<string | null> {
  const resumed = usePlace.getState().at.show ? null : await ask('lastWorkedOn');
  const everything = { search: '', show: 'all' as const, drawn: 0, first: [] };
  return (
    resumed ?? (await askStep(undefined, 0)) ?? ask('queueStep', { queue: everything, step: 0 })
  );
}

/** The case that the place names. Undoing an edit of another case goes to that case, so that it is seen. */
export function useOpenCase() {
  const wanted = usePlace(({ at }) => at.case ?? '');
  const { cases } = useProject();
  const desk = useQuery('desk', { id: wanted });

  const isMissing = desk?.asked === wanted && !desk.view && cases > 0;
  useEffect(() => {
    let isWanted = isMissing;
    if (isMissing) caseToOpen().then((id) => isWanted && id && openCase(id), showProblem);
    return () => {
      isWanted = false;
    };
  }, [isMissing, wanted]);

  const followed = useRef<string>(undefined);
  useEffect(() => {
    if (!desk) return;
    const { takenBack } = desk;
    if (takenBack && followed.current !== undefined && followed.current !== takenBack.edit)
      openCase(takenBack.case);
    followed.current = takenBack?.edit ?? '';
  }, [desk]);

  return { desk, wanted };
}
