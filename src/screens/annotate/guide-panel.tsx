import type { LabelSet } from '../../project/records/labels.ts';
import { Checkbox, optionsOf, Select } from '../../ui/inputs.tsx';
import { Stack } from '../../ui/layout.tsx';
import { Term } from '../../ui/text.tsx';
import { percent, wholeNumber } from '../../wording.ts';
import { usePreferences } from './preferences.ts';
import { useQueueState } from './queue-state.ts';
import styles from './screen.module.css';
import type { Guide } from './use-guide.ts';

function Estimate({ guide }: { guide: Guide | undefined }) {
  if (!guide) return 'Learning from your labels…';
  if (!guide.guidance)
    return 'Label at least ten cases, in two or more classes, and a model starts to learn.';
  const { right, cases, largest } = guide.guidance.estimate;
  return (
    <>
      <Term means="Out of bag: each labelled case is judged by those trees of a quick forest that did not learn from it. It shows progress. Report the figures under Models instead.">
        Right
      </Term>{' '}
      in {wholeNumber(right)} of {wholeNumber(cases)} cases, {percent(right / cases)}; the largest
      class alone gives {percent(largest / cases)}.
    </>
  );
}

/** `set` is given while the guiding model is in use. */
export function GuidePanel({
  sets,
  set,
  guide,
}: {
  sets: LabelSet[];
  set: string | undefined;
  guide: Guide | undefined;
}) {
  const informativeFirst = useQueueState((state) => state.informativeFirst);
  const estimate = usePreferences((preferences) => preferences.estimate);
  if (sets.length === 0) return null;
  return (
    <Stack gap={1} className={styles.guide}>
      <Checkbox
        label="Most informative first"
        value={informativeFirst}
        onChange={(value) =>
          useQueueState.setState({ informativeFirst: value, first: [], opened: 0 })
        }
      />
      <Checkbox
        label="Running estimate"
        value={estimate}
        onChange={(value) => usePreferences.setState({ estimate: value })}
      />
      {set && sets.length > 1 && (
        <Select
          label="Label set to learn"
          hideLabel
          options={optionsOf(sets)}
          value={set}
          onChange={(guideSet) => useQueueState.setState({ guideSet })}
        />
      )}
      {set && (estimate || !guide?.guidance) && (
        <p role="status" aria-label="Estimate" className={styles.quiet}>
          <Estimate guide={guide} />
        </p>
      )}
    </Stack>
  );
}
