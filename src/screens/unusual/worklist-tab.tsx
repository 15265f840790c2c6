import { ArrowDownWideNarrow, Eraser, ListChecks } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Result } from '../../analyses/anomalies/overview.ts';
import type { ListName } from '../../analyses/anomalies/worklist.ts';
import { showProblem } from '../../state/notices.ts';
import { moveTo } from '../../state/place.ts';
import { act, ask, useQuery, type Answer } from '../../state/project.ts';
import { IconButton } from '../../ui/button.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Segmented, TextInput, type Option } from '../../ui/inputs.tsx';
import { Empty, Row } from '../../ui/layout.tsx';
import { Badge, Hint } from '../../ui/text.tsx';
import { Worklist } from '../../ui/worklist.tsx';
import { wholeNumber } from '../../wording.ts';
import { ClaimView, Oddities, type OpenClaim } from './claim-view.tsx';
import { useUnusualPlace } from './place.ts';
import { Summary } from './result-tabs.tsx';
import styles from './unusual.module.css';
import { sortAgain, useWork } from './work.ts';

type ClaimRow = NonNullable<Answer<'unusualPage'>>['rows'][number];

const LISTS: Option<ListName>[] = [
  { value: 'ranked', label: 'Ranked' },
  { value: 'random', label: 'Random' },
  { value: 'marked', label: 'Marked' },
];

const CHOICES = [
  { value: 'normal', label: 'Normal' },
  { value: 'unusual', label: 'Unusual' },
];

/** The rank of a random claim would sway the very marks that are there to check it. */
const isBlind = ({ chosen, unusual }: ClaimRow) => chosen === 'random' && unusual === null;

function status(row: ClaimRow) {
  if (row.unusual) return <Badge tone="caution">Unusual</Badge>;
  if (row.unusual === false) return <Badge tone="accent">Normal</Badge>;
  return isBlind(row) ? 'Random' : row.isFlagged && 'Flagged';
}

/** Longer ids leave no room for another column. */
const SHORT_ID = 8;

function columnsFor(rows: ClaimRow[]): TableColumn<ClaimRow>[] {
  const name: TableColumn<ClaimRow> = { id: 'name', header: 'Claim', value: (row) => row.name };
  const marked = { id: 'status', header: 'Status', width: 6.5, cell: status };
  if (rows.some((row) => row.name.length > SHORT_ID)) return [name, marked];
  const value = (row: ClaimRow) => (isBlind(row) ? null : row.oddest);
  return [
    { ...name, width: 6 },
    { id: 'oddest', header: 'Oddest', width: 7, grows: true, value },
    marked,
  ];
}

function Standing({ claim, claims }: { claim: OpenClaim; claims: number }) {
  const rank = `${claim.isFlagged ? 'Flagged' : 'Not flagged'}: rank ${wholeNumber(claim.rank)} of ${wholeNumber(claims)}`;
  return (
    <div>
      <h3>{isBlind(claim) ? 'Drawn at random' : rank}</h3>
      {isBlind(claim) && <Hint>Random claims show how many of all are unusual.</Hint>}
    </div>
  );
}

function Claims({ list, claims }: { list: ListName; claims: number }) {
  const [range, setRange] = useState({ start: 0, end: 0 });
  const { claim: wanted, found } = useUnusualPlace();
  const round = useWork((work) => work.round);
  const page = useQuery('unusualPage', { list, claim: wanted, round, ...range });
  const open = page?.open;
  const kept = list === 'ranked' && open ? Math.max(range.end, open.index + 2) : 0;
  useEffect(() => {
    useWork.setState({ kept });
    return () => useWork.setState({ kept: 0 });
  }, [kept]);
  if (!page) return null;
  if (!open)
    return list === 'marked' ? (
      <Empty icon={ListChecks} title="No claim is marked yet">
        In the ranked list, 1 marks the open claim normal and 2 marks it unusual.
      </Empty>
    ) : (
      <Empty icon={ListChecks} title="Every claim is marked">
        They are in the list of marked claims.
      </Empty>
    );

  const { key, chosen, nextUnread, unusual } = open;
  function choose(value: string): void {
    // A key pressed before the next claim shows must not answer the last one again.
    if (page!.request.claim !== wanted) return;
    act('markClaim', {
      key,
      unusual: value === 'unusual',
      chosen: key === found ? 'searched' : chosen,
    });
    moveTo({ claim: nextUnread ?? key });
  }
  const unmark = unusual !== null && (
    <IconButton
      small
      icon={Eraser}
      label="Remove the mark"
      onClick={() => act('unmarkClaim', { key })}
    />
  );
  return (
    <Worklist
      label="Worklist"
      columns={columnsFor(page.rows)}
      rows={page.rows}
      keyOf={(row) => row.key}
      paged={{ total: page.total, start: page.request.start, onRange: setRange }}
      onOpen={(claim) => moveTo({ claim })}
      onChoose={choose}
      open={{
        ...open,
        title: `Claim ${open.name}`,
        actions: unmark,
        content: <ClaimView claim={open} />,
        heading: <Standing claim={open} claims={claims} />,
        details: <Oddities claim={open} />,
        choices: CHOICES,
        chosen: unusual === null ? undefined : CHOICES[Number(unusual)].value,
      }}
    />
  );
}

function FindClaim() {
  const [id, setId] = useState('');
  async function find(): Promise<void> {
    const { list, claim } = await ask('findUnusualClaim', { id });
    moveTo({ list, claim, found: claim });
    setId('');
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        find().catch(showProblem);
      }}
    >
      <TextInput
        hideLabel
        label="Find a claim by its id"
        placeholder="Find by id"
        size={12}
        value={id}
        onChange={setId}
      />
    </form>
  );
}

export function WorklistTab({ result }: { result: Result }) {
  const { list = 'ranked' } = useUnusualPlace();
  const sort = () => sortAgain().then(() => moveTo({ claim: undefined }), showProblem);
  return (
    <>
      <div className={styles.heading}>
        <Summary result={result} />
        <Row>
          <FindClaim />
          <Segmented
            label="List"
            options={LISTS}
            value={list}
            onChange={(chosen) => moveTo({ list: chosen, claim: undefined })}
          />
          <IconButton
            icon={ArrowDownWideNarrow}
            label="Sort again, without the marked claims"
            onClick={() => void sort()}
          />
        </Row>
      </div>
      <Claims key={list} list={list} claims={result.claims} />
    </>
  );
}
