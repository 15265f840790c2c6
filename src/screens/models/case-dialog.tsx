import { ChevronLeft, ChevronRight, Highlighter } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { CasePick } from '../../analyses/classify/runs/run-cases.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { Codebook } from '../../project/codebook.ts';
import { go, moveTo } from '../../state/place.ts';
import { act, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { optionsOf, Segmented, Select } from '../../ui/inputs.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { reasonMarks, Reasons } from '../../ui/reasons.tsx';
import { groupLook, TaggedText } from '../../ui/tagged-text.tsx';
import { Hint } from '../../ui/text.tsx';
import { percent, quoted, wholeNumber } from '../../wording.ts';
import styles from './case-dialog.module.css';
import { useRefitted } from './refitted.tsx';
import { reasonsWork } from './run-work.ts';

type OpenCase = NonNullable<Answer<'pickedCase'>>;
type Paint = 'phrases' | 'reasons';

interface CaseProps {
  result: RunResult;
  shown: OpenCase;
  codebook: Codebook;
}

const PAINTS: { value: Paint; label: string }[] = [
  { value: 'phrases', label: 'Tagged phrases' },
  { value: 'reasons', label: 'What mattered' },
];

function LabelChoice({ result, shown, codebook }: CaseProps) {
  const { set } = result.selection;
  const classes = codebook.labelSets.find(({ id }) => id === set)?.classes ?? [];
  const { classNow, truth } = shown;
  const before = `It was ${quoted(result.summary.classes[truth].name)} in this run. Train again to count the change.`;
  return (
    <Select
      label="Label"
      help={classNow === result.classes[truth] ? undefined : before}
      value={classNow ?? ''}
      onChange={(chosen) => act('labelCases', { cases: [shown.id], set, class: chosen })}
      options={[
        ...(classNow ? [] : [{ value: '', label: 'None, or raters differ' }]),
        ...optionsOf(classes),
      ]}
    />
  );
}

function CaseBody({ result, shown, codebook }: CaseProps) {
  const { text, tags, predicted, probabilities, truth } = shown;
  const [chosenPaint, setPaint] = useState<Paint>('phrases');
  const paint = tags.length === 0 ? 'reasons' : chosenPaint;
  const { value: reasons, pending } = useRefitted(
    result,
    reasonsWork(result, shown),
    2 / result.folds.length,
  );
  const groups = new Map(codebook.groups.map((group) => [group.id, group]));
  const marks =
    paint === 'reasons'
      ? reasonMarks(result.canRefit ? (reasons ?? []) : [])
      : tags.map(({ id, start, end, group }) => ({
          id,
          start,
          end,
          ...groupLook(groups.get(group!)),
        }));
  const nameOf = (label: number) => result.summary.classes[label].name;
  return (
    <div className={styles.body}>
      <Stack>
        {tags.length > 0 && (
          <Row>
            <Segmented label="Highlight" options={PAINTS} value={paint} onChange={setPaint} />
          </Row>
        )}

        <div
          key={shown.id}
          role="region"
          aria-label="Case text"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
          tabIndex={0}
          className={styles.text}
        >
          {text ? (
            <TaggedText text={text} marks={marks} compact={paint === 'reasons'} />
          ) : (
            <Hint>This case has no text.</Hint>
          )}
        </div>
      </Stack>
      <Stack className={styles.side}>
        <LabelChoice result={result} shown={shown} codebook={codebook} />
        <div>
          <h3>
            The model’s answer: {nameOf(predicted)}, {percent(probabilities[predicted])}
          </h3>
          {truth !== predicted && (
            <Hint>
              It gave {quoted(nameOf(truth))} {percent(probabilities[truth])}.
            </Hint>
          )}
        </div>
        {reasons ? <Reasons reasons={reasons} /> : pending}
      </Stack>
    </div>
  );
}

/** One tested case, to read and to correct, with the way to its neighbours in the list. */
export function CaseDialog({
  result,
  pick,
  id,
}: {
  result: RunResult;
  pick: CasePick;
  id: string;
}) {
  const shown = useQuery('pickedCase', { run: result.id, pick, case: id });
  const codebook = useQuery('codebook');
  const { set } = result.selection;
  useEffect(() => act('notePredictionsSeen', { cases: [id], set }), [id, set]);
  if (!shown || !codebook) return null;
  const { index, total, previous, next } = shown.list;
  return (
    <Dialog wide title={`Case ${shown.name}`} onClose={() => moveTo({ case: undefined })}>
      <Stack>
        <CaseBody result={result} shown={shown} codebook={codebook} />
        <Row>
          <Button
            icon={ChevronLeft}
            disabled={!previous}
            onClick={() => moveTo({ case: previous })}
          >
            Previous
          </Button>
          <Button icon={ChevronRight} disabled={!next} onClick={() => moveTo({ case: next })}>
            Next
          </Button>
          <Hint>
            {wholeNumber(index + 1)} of {wholeNumber(total)}
          </Hint>
          <Spacer />
          <Button icon={Highlighter} onClick={() => go('annotate', { case: shown.id })}>
            Open in Annotate
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
