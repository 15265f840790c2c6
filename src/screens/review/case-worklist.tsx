import { Highlighter } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { PlacedReason } from '../../analyses/classify/runs/reason-spans.ts';
import { REMARK_WORDS } from '../../analyses/review/wording.ts';
import type { ListName, ModelOverview, WorklistRow } from '../../analyses/review/worklist.ts';
import { showProblem } from '../../state/notices.ts';
import { go, moveTo } from '../../state/place.ts';
import { act, useQuery, type Answer } from '../../state/project.ts';
import { IconButton } from '../../ui/button.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Stack } from '../../ui/layout.tsx';
import { reasonMarks, Reasons } from '../../ui/reasons.tsx';
import { TaggedText } from '../../ui/tagged-text.tsx';
import { Badge, Hint } from '../../ui/text.tsx';
import { Worklist } from '../../ui/worklist.tsx';
import { percent } from '../../wording.ts';
import { useReviewPlace } from './place.ts';
import { findReasons } from './work.ts';

type OpenCase = NonNullable<NonNullable<Answer<'worklistPage'>>['open']>;

/** Rounded down, so that a case under the threshold never seems to reach it. */
const chance = (probability: number) => percent(Math.floor(probability * 100 + 1e-7) / 100);

function columnsOf(list: ListName): TableColumn<WorklistRow>[] {
  const name: TableColumn<WorklistRow> = {
    id: 'name',
    header: 'Case',
    width: 6,
    value: (row) => row.name,
  };
  if (list === 'blind') return [{ ...name, grows: true }];
  if (list === 'lacking')
    return [
      name,
      { id: 'why', header: 'Why', value: ({ remark }) => remark && REMARK_WORDS[remark] },
    ];
  return [
    name,
    {
      id: 'answer',
      header: 'Prediction',
      cell: ({ isBlind, answer }) => (isBlind ? <Badge>Blind</Badge> : answer?.name),
    },
    list === 'labelled'
      ? {
          id: 'label',
          header: 'Label',
          width: 5.75,
          grows: true,
          cell: ({ label }) => label && label.name,
        }
      : {
          id: 'probability',
          header: 'Sure',
          width: 4.25,
          numeric: true,
          value: ({ answer }) => answer && chance(answer.probability),
        },
  ];
}

/** Undefined while they are being found, and for a case whose prediction is hidden or out of date. */
function useReasons(model: string, open: OpenCase | undefined): PlacedReason[] | undefined {
  const id = open?.answer && open.remark !== 'changed' ? open.id : undefined;
  const key = `${model} ${id} ${open?.stamp}`;
  const [found, setFound] = useState<{ key: string; reasons?: PlacedReason[] }>();
  useEffect(() => {
    if (id === undefined) return;
    let isWanted = true;
    findReasons(model, id, () => isWanted).then(
      (reasons) => isWanted && setFound({ key, reasons }),
      (error: unknown) => isWanted && showProblem(error),
    );
    return () => {
      isWanted = false;
    };
  }, [model, id, key]);
  return found?.key === key ? found.reasons : undefined;
}

function Verdict({ open: { isBlind, answer, remark, label } }: { open: OpenCase }) {
  const title = answer ? `${answer.name}, ${chance(answer.probability)}` : 'No prediction';
  const how =
    answer && !label ? 'Enter confirms it; a digit gives another class.' : 'Choose its class.';
  return (
    <div>
      <h3 translate="no">{isBlind ? 'Blind case' : title}</h3>
      <Hint>
        {isBlind && 'Drawn at random to check the model, so its prediction is hidden. '}
        {label ? `Labelled: ${label.name}.` : how}
        {remark && ` Note: ${REMARK_WORDS[remark]}.`}
      </Hint>
    </div>
  );
}

function CaseContent({ open, reasons = [] }: { open: OpenCase; reasons?: PlacedReason[] }) {
  const marks = reasonMarks(reasons);
  return (
    <Stack>
      {open.text ? (
        <TaggedText text={open.text} marks={marks} compact />
      ) : (
        <Hint>This case has no text.</Hint>
      )}
      <Hint>
        <span translate="no">
          {open.fields.map(({ name, value }) => `${name}: ${value}`).join(' · ')}
        </span>
      </Hint>
    </Stack>
  );
}

/** One of a model's lists. Every prediction that it draws counts as seen. */
export function CaseWorklist({
  model,
  list,
  empty,
}: {
  model: ModelOverview;
  list: ListName;
  empty: ReactNode;
}) {
  const [range, setRange] = useState({ start: 0, end: 0 });
  const wanted = useReviewPlace().case;
  const page = useQuery('worklistPage', { model: model.id, list, case: wanted, ...range });
  const open = page?.open;
  const reasons = useReasons(model.id, open);
  const shown = [...(page?.rows ?? []), ...(open ? [open] : [])].filter(({ answer }) => answer);
  const seen = JSON.stringify([...new Set(shown.map(({ id }) => id))]);
  const { set } = model;
  useEffect(
    () => act('notePredictionsSeen', { cases: JSON.parse(seen) as string[], set }),
    [seen, set],
  );
  if (!page) return null;
  if (!open) return empty;

  const { answer, label } = open;
  function choose(chosen: string): void {
    // A key pressed before the next case shows must not answer the last one again.
    if (page!.request.case !== wanted) return;
    act('reviewCase', { model: model.id, case: open!.id, class: chosen });
    if (list !== 'labelled') moveTo({ case: open!.next ?? open!.previous });
  }
  return (
    <Worklist
      label="Worklist"
      columns={columnsOf(list)}
      rows={page.rows}
      keyOf={({ id }) => id}
      paged={{ total: page.total, start: page.request.start, onRange: setRange }}
      onOpen={(id) => moveTo({ case: id })}
      onChoose={choose}
      open={{
        key: open.id,
        title: `Case ${open.name}`,
        index: open.index,
        previous: open.previous,
        next: open.next,
        actions: (
          <IconButton
            small
            icon={Highlighter}
            label="Open in Annotate"
            onClick={() => go('annotate', { case: open.id })}
          />
        ),
        content: <CaseContent open={open} reasons={reasons} />,
        heading: <Verdict open={open} />,
        details: reasons && <Reasons reasons={reasons} />,
        choices: page.classes.map(({ id, name }, position) => ({
          value: id,
          label: name,
          note: answer ? chance(answer.shares[position]) : undefined,
        })),
        proposed: label ? undefined : page.classes.find(({ id }) => id === answer?.id)?.id,
        chosen: label ? (label.id ?? undefined) : undefined,
      }}
    />
  );
}
