/** The cases that a run did not learn from, ranked for review, with some drawn at random. */
import { fingerprint } from '../../math/fingerprint.ts';
import { textOf } from '../../project/case-values.ts';
import { notePredictionsSeen } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { classesOf, orderedCases } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import type { Kind } from '../../project/schema.ts';
import { LABEL_KINDS, settledClass, UNSETTLED } from '../../project/settled.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import { cellAt, type Table } from '../../table/table.ts';
import { caseTable, labelStamp } from './columns.ts';
import { currentRun, requireSetUp, workingFilters } from './project-runs.ts';
import { reasonsFor, remarksOn, scoreCases, type Scored } from './score.ts';

/** One new case in this many is drawn at random, up to a limit. */
const RANDOM_ONE_IN = 10;
const MOST_RANDOM = 100;

export type ListName = 'read' | 'rest' | 'reviewed';

interface Entry extends Scored {
  record: Case;
  isRandom: boolean;
}

const SCORED_KINDS: Kind[] = [
  'cases',
  'fields',
  'chunks',
  'classes',
  'screeningRuns',
  'screeningSetUps',
  'auditFilters',
];

/** Ids are random, so their digests draw cases without regard to risk, and the same ones each time. */
function drawnAtRandom(records: Case[]): Set<string> {
  const lots = records.map(({ id }) => ({ id, lot: fingerprint(id) }));
  const count = Math.min(Math.floor(records.length / RANDOM_ONE_IN), MOST_RANDOM);
  return new Set(
    lots
      .sort((a, b) => (a.lot < b.lot ? -1 : 1))
      .slice(0, count)
      .map(({ id }) => id),
  );
}

/** A verdict changes none of this, so it costs no scoring. */
const scoredAt = derived(SCORED_KINDS, (project, _stamp: string) => {
  const {
    cases,
    screening: { scorer },
  } = currentRun(project)!;
  const learned = new Set(cases);
  const records = orderedCases(project).filter(({ id }) => !learned.has(id));
  const fields = caseTable(project, records);
  const lost = scorer.typical.find(({ name }) => !fields.columns.some((one) => one.name === name));
  if (lost) return null;
  const { cutOff, ranked } = scoreCases(
    scorer,
    fields,
    workingFilters(project),
    requireSetUp(project).sensitivity,
  );
  const random = drawnAtRandom(records);
  const entries = ranked.map((scored): Entry => {
    const record = records[scored.row];
    return { ...scored, record, isRandom: random.has(record.id) };
  });
  return { scorer, fields, cutOff, entries };
});

const scoredCases = (project: Project) => scoredAt(project, labelStamp(project));

/** Random cases are spread evenly, in an order that says nothing of their risk. */
function toRead(entries: Entry[]): Entry[] {
  const flagged = entries.filter(({ isFlagged, isRandom }) => isFlagged && !isRandom);
  const random = entries.filter(({ isRandom }) => isRandom).sort((a, b) => a.row - b.row);
  const spread = (some: Entry[], offset: number) =>
    some.map((entry, at) => ({ entry, place: (at + offset) / some.length }));
  return [...spread(flagged, 0), ...spread(random, 0.5)]
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
}

const listsOf = derived(
  [...SCORED_KINDS, ...LABEL_KINDS, 'labelSets'],
  (project): Record<ListName, Entry[]> => {
    const { set } = requireSetUp(project);
    const { entries } = scoredCases(project)!;
    const waits = ({ record }: Entry) => settledClass(project, record.id, set) === null;
    // A case whose outcome was imported, but which has no date or is locked away, was not reviewed here.
    const wasReviewed = ({ record }: Entry) =>
      project.labels
        .by('case', record.id)
        .some((label) => label.set === set && label.origin !== 'imported');
    return {
      read: toRead(entries).filter(waits),
      rest: entries.filter((entry) => !entry.isFlagged && !entry.isRandom && waits(entry)),
      reviewed: entries.filter(wasReviewed),
    };
  },
);

function rowOf(
  project: Project,
  set: string,
  { record: { id, name }, isRandom, risk, isFlagged, fired }: Entry,
) {
  const label = settledClass(project, id, set);
  const isBlind = isRandom && label === null && !project.sightings.get(keyOf(id, set));
  const verdict =
    label === UNSETTLED
      ? { id: undefined, name: 'Raters differ' }
      : label === null
        ? null
        : project.classes.require(label);
  return { id, name, isRandom, verdict, shown: isBlind ? null : { risk, isFlagged, fired } };
}

export type ScreenedRow = ReturnType<typeof rowOf>;

function openCase(project: Project, list: Entry[], index: number) {
  const { set } = requireSetUp(project);
  const { scorer, fields } = scoredCases(project)!;
  const { record, row, risk } = list[index];
  const listed = rowOf(project, set, list[index]);
  return {
    ...listed,
    index,
    previous: list[index - 1]?.record.id,
    next: list[index + 1]?.record.id,
    date: record.date,
    text: textOf(project, record),
    fields: fields.columns.map((column) => ({ name: column.name, value: cellAt(column, row) })),
    remarks: listed.shown ? remarksOn(scorer, fields, row) : [],
    reasons: listed.shown && risk !== null ? reasonsFor(scorer, fields, row) : null,
  };
}

/** Null without a run that can score today's cases. */
export function screeningWorklist(
  project: Project,
  request: { list: ListName; case?: string; start: number; end: number },
) {
  const scored = currentRun(project) && scoredCases(project);
  if (!scored) return null;
  const { set, event } = requireSetUp(project);
  const lists = listsOf(project);
  const list = lists[request.list];
  const index = Math.max(
    list.findIndex(({ record }) => record.id === request.case),
    0,
  );
  const events = lists.reviewed.filter(
    ({ isRandom, record }) => isRandom && settledClass(project, record.id, set) === event,
  );
  return {
    request,
    set,
    cutOff: scored.cutOff,
    sizes: { read: lists.read.length, rest: lists.rest.length, reviewed: lists.reviewed.length },
    random: {
      waiting: lists.read.filter(({ isRandom }) => isRandom).length,
      reviewed: lists.reviewed.filter(({ isRandom }) => isRandom).length,
      events: events.length,
      flagged: events.filter(({ isFlagged }) => isFlagged).length,
    },
    classes: classesOf(project, set).sort(
      (a, b) => Number(b.id === event) - Number(a.id === event),
    ),
    rows: list.slice(request.start, request.end).map((entry) => rowOf(project, set, entry)),
    open: list.length > 0 ? openCase(project, list, index) : null,
  };
}

function allRows(project: Project) {
  const { set } = requireSetUp(project);
  const { read, rest, reviewed } = listsOf(project);
  return Object.entries({ 'To read': read, 'Below the cut-off': rest, Reviewed: reviewed }).flatMap(
    ([list, entries]) => entries.map((entry) => ({ list, ...rowOf(project, set, entry) })),
  );
}

/** An export shows every risk that it holds. */
export function noteScreeningExported(edit: Edit): void {
  const cases = allRows(edit.project)
    .filter(({ shown, verdict }) => shown && !verdict)
    .map(({ id }) => id);
  notePredictionsSeen(edit, { cases, set: requireSetUp(edit.project).set });
}

export function screeningWorklistTable(project: Project): Table {
  const yesOrNo = (isSo: boolean) => (isSo ? 'yes' : 'no');
  return tableOfRecords(allRows(project), {
    Case: ({ name }) => name,
    List: ({ list }) => list,
    'Drawn at random': ({ isRandom }) => yesOrNo(isRandom),
    Risk: ({ shown }) => shown && shown.risk,
    'Flagged by the model': ({ shown }) => shown && yesOrNo(shown.isFlagged),
    'Filters that fire': ({ shown }) => shown && shown.fired.join('; '),
    Verdict: ({ verdict }) => verdict && verdict.name,
  });
}
