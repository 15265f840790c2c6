import { CircleCheck, Download, Inbox } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ListName, ScreenedRow } from '../../analyses/screen/worklist.ts';
import { go, moveTo } from '../../state/place.ts';
import { act, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Row, Spacer } from '../../ui/layout.tsx';
import { Badge, Callout } from '../../ui/text.tsx';
import { Worklist } from '../../ui/worklist.tsx';
import { counted, percent, wholeNumber } from '../../wording.ts';
import { CaseFields, CaseHeading, CaseReasons, riskText } from './open-case.tsx';
import { useScreeningPlace, type SetUp } from './place.ts';
import styles from './screening.module.css';
import { exportWorklist } from './work.ts';

type Page = NonNullable<Answer<'screeningWorklist'>>;

const LISTS = {
  read: { label: 'To read', empty: 'No flagged case waits' },
  rest: { label: 'Below the cut-off', empty: 'No waiting case is below the cut-off' },
  reviewed: { label: 'Reviewed', empty: 'No new case has a verdict yet' },
} satisfies Record<ListName, unknown>;

function columnsOf(list: ListName): TableColumn<ScreenedRow>[] {
  return [
    { id: 'name', header: 'Case', width: 6, grows: true, value: ({ name }) => name },
    {
      id: 'risk',
      header: 'Risk',
      width: 6.75,
      numeric: true,
      cell: ({ shown }) => (shown ? riskText(shown.risk) : <Badge>Random</Badge>),
    },
    list === 'reviewed'
      ? {
          id: 'verdict',
          header: 'Verdict',
          width: 7,
          grows: true,
          cell: ({ verdict }) => verdict?.name,
        }
      : {
          id: 'filters',
          header: 'Filters',
          width: 5,
          numeric: true,
          cell: ({ shown }) => shown?.fired.length,
        },
  ];
}

function summaryOf({ sizes, random, cutOff }: Page, sensitivity: number): string {
  const drawn =
    random.waiting > 0
      ? `, and ${wholeNumber(random.waiting)} drawn at random to check the model`
      : '';
  const checked =
    random.reviewed > 0
      ? ` Among ${counted(random.reviewed, 'random case')} read so far, the model had flagged ${wholeNumber(random.flagged)} of ${counted(random.events, 'event')}.`
      : '';
  return `${wholeNumber(sizes.read)} of ${counted(sizes.read + sizes.rest, 'waiting case')} to read: those with a risk of ${riskText(cutOff)} or more, which aims to find ${percent(sensitivity)} of events${drawn}.${checked}`;
}

function NoNewCases() {
  const button = (
    <Button look="primary" onClick={() => go('import', {})}>
      Import new cases
    </Button>
  );
  return (
    <Empty icon={Inbox} title="No new cases" actions={button}>
      Cases with the registry’s columns and no outcome yet are ranked here as soon as you import
      them.
    </Empty>
  );
}

/** Every risk that it draws counts as seen. */
export function WorklistTab({ setUp }: { setUp: SetUp }) {
  const { list = 'read', case: wanted } = useScreeningPlace();
  const [range, setRange] = useState({ start: 0, end: 0 });
  const page = useQuery('screeningWorklist', { list, case: wanted, ...range });
  const drawn = page?.open ? [...page.rows, page.open].filter(({ shown }) => shown) : [];
  const seen = JSON.stringify(drawn.map(({ id }) => id));
  const { set } = setUp;
  useEffect(
    () => act('notePredictionsSeen', { cases: JSON.parse(seen) as string[], set }),
    [seen, set],
  );
  if (page === undefined) return null;
  if (!page)
    return (
      <Callout tone="caution">A field that the model reads is gone. Run screening again.</Callout>
    );
  const { open, sizes, request } = page;
  if (!Object.values(sizes).some(Boolean)) return <NoNewCases />;

  function choose(verdict: string): void {
    // A key pressed before the next case shows must not answer the last one again.
    if (request.case !== wanted || request.list !== list) return;
    act('labelCases', { cases: [open!.id], set, class: verdict });
    if (list !== 'reviewed') moveTo({ case: open!.next ?? open!.previous });
  }
  const lists = (Object.keys(LISTS) as ListName[]).map((value) => ({
    value,
    label: `${LISTS[value].label} (${wholeNumber(sizes[value])})`,
  }));
  return (
    <>
      <p role="status" aria-label="Summary" className={styles.summary}>
        {summaryOf(page, setUp.sensitivity)}
      </p>
      <Row>
        <Segmented
          label="List"
          options={lists}
          value={list}
          onChange={(next) => moveTo({ list: next, case: undefined })}
        />
        <Spacer />
        <Button icon={Download} onClick={exportWorklist}>
          Export worklist…
        </Button>
      </Row>
      {open ? (
        <Worklist
          key={request.list}
          label="Worklist"
          columns={columnsOf(request.list)}
          rows={page.rows}
          keyOf={({ id }) => id}
          paged={{ total: sizes[request.list], start: request.start, onRange: setRange }}
          onOpen={(id) => moveTo({ case: id })}
          onChoose={choose}
          open={{
            key: open.id,
            title: `Case ${open.name}`,
            index: open.index,
            previous: open.previous,
            next: open.next,
            content: <CaseFields open={open} />,
            heading: <CaseHeading open={open} />,
            details: <CaseReasons open={open} />,
            choices: page.classes.map(({ id, name }) => ({ value: id, label: name })),
            chosen: open.verdict?.id,
          }}
        />
      ) : (
        <Empty icon={CircleCheck} title={LISTS[request.list].empty}>
          The other lists are above.
        </Empty>
      )}
    </>
  );
}
