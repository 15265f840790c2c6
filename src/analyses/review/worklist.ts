/** A kept model's predictions, dealt into lists. A blind case's prediction never leaves this file. */
import { notePredictionsSeen } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { Remark, StoredPrediction } from '../../project/records/kept-models.ts';
import { LABEL_KINDS, settledClass, UNSETTLED } from '../../project/settled.ts';
import { caseView } from '../../project/case-view.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import { isoDate, type Table } from '../../table/table.ts';
import { drawnCases, hiddenCases } from './blind.ts';
import { ClassesToday } from './classes-today.ts';
import { CLASS_KINDS, heldOutFigures, reaches, thresholdOf } from './held-out.ts';
import { INPUT_KINDS, stamper, waitingCases } from './new-cases.ts';
import { REMARK_WORDS } from './wording.ts';

/** `person` holds the unsure cases with the blind ones mixed in; `blind` holds those alone. */
export type ListName = 'person' | 'sure' | 'lacking' | 'labelled' | 'blind';

/** One blind case follows every so many unsure ones. */
const BLIND_SPACING = 3;

interface Entry {
  record: Case;
  prediction: StoredPrediction;
  /** A position in today's classes, or −1 for none. */
  answer: number;
  probability: number;
  /** Why the case goes to a person whatever its probability. */
  remark: Remark | 'changed' | 'deletedClass' | null;
}

const RANKING_KINDS = [...INPUT_KINDS, ...CLASS_KINDS, 'predictions'] as const;

const byPosition = (a: Entry, b: Entry) => a.record.position - b.record.position;

/** By case, the least sure first. No label changes this order, so a person's answer sorts nothing again. */
const ranked = derived(RANKING_KINDS, (project, model: string): Map<string, Entry> => {
  const today = new ClassesToday(project, project.keptModels.require(model));
  const stampOf = stamper(project, model);
  const entries = project.predictions.by('model', model).flatMap((prediction) => {
    const record = project.cases.get(prediction.case);
    if (!record) return [];
    const { predicted, probabilities, stamp } = prediction;
    const answer = predicted === null ? -1 : today.ofModel[predicted];
    const deleted = answer >= today.living ? 'deletedClass' : null;
    const remark = stamp === stampOf(record) ? (prediction.remark ?? deleted) : 'changed';
    const probability = today.probabilityOf(answer, probabilities);
    return { record, prediction, answer, probability, remark } satisfies Entry;
  });
  entries.sort((a, b) => a.probability - b.probability || byPosition(a, b));
  return new Map(entries.map((entry) => [entry.record.id, entry]));
});

/** Blind cases take their places before labelled ones drop out, so the order holds as the list shrinks. */
function mix(unsure: Entry[], blind: Entry[]): Entry[] {
  const mixed: Entry[] = [];
  let next = 0;
  unsure.forEach((entry, index) => {
    mixed.push(entry);
    if ((index + 1) % BLIND_SPACING === 0 && next < blind.length) mixed.push(blind[next++]);
  });
  return mixed.concat(blind.slice(next));
}

const DEALING_KINDS = [...RANKING_KINDS, 'blindCases', 'thresholds'] as const;

/** The list that each case is in for as long as it has no label. */
const dealt = derived(DEALING_KINDS, (project, model: string) => {
  const threshold = thresholdOf(project, model);
  const drawn = new Set(drawnCases(project, project.keptModels.require(model).selection.set));
  const [unsure, sure, lacking, blind]: Entry[][] = [[], [], [], []];
  for (const entry of ranked(project, model).values()) {
    if (drawn.has(entry.record.id)) blind.push(entry);
    else if (entry.answer < 0) lacking.push(entry);
    else (!entry.remark && reaches(entry.probability, threshold) ? sure : unsure).push(entry);
  }
  // Their order must say nothing of their probabilities.
  blind.sort(byPosition);
  return { person: mix(unsure, blind), sure, lacking, blind };
});

/** This is redone after every answer, so it starts from the labels and looks nothing up case by case. */
const listsOf = derived([...DEALING_KINDS, ...LABEL_KINDS], (project, model: string) => {
  const { set } = project.keptModels.require(model).selection;
  const entries = ranked(project, model);
  const done = new Set<Entry>();
  for (const label of [...project.labels.values(), ...project.settledLabels.values()]) {
    const entry = label.set === set && entries.get(label.case);
    if (entry) done.add(entry);
  }
  const open = (list: Entry[]) => list.filter((entry) => !done.has(entry));
  const { person, sure, lacking, blind } = dealt(project, model);
  return {
    person: open(person),
    sure: open(sure),
    lacking: open(lacking),
    blind: open(blind),
    labelled: [...done].sort(byPosition),
  } satisfies Record<ListName, Entry[]>;
});

/** The newest first. */
export function keptModelList(project: Project) {
  return [...project.keptModels.values()]
    .sort((a, b) => b.time - a.time)
    .map(({ id, name, selection }) => ({ id, name, set: selection.set }));
}

/** All that the screen says of a model above its lists. Null if the model is gone. */
export function modelOverview(project: Project, { model: id }: { model: string }) {
  const model = project.keptModels.get(id);
  if (!model) return null;
  const { name, time, plan, selection, cautions, cases } = model;
  const today = new ClassesToday(project, model);
  const lists = listsOf(project, id);
  const remarks: Partial<Record<NonNullable<Entry['remark']>, number>> = {};
  for (const { remark } of lists.person.concat(lists.lacking))
    if (remark) remarks[remark] = (remarks[remark] ?? 0) + 1;
  const sizes = Object.entries(lists).map(([list, entries]) => [list, entries.length]);
  return {
    id,
    name,
    time,
    plan,
    cautions,
    remarks,
    set: selection.set,
    hasSet: project.labelSets.get(selection.set) !== undefined,
    learnedFrom: cases.length,
    unlearned: today.unlearned,
    threshold: thresholdOf(project, id),
    heldOut: heldOutFigures(project, id),
    waiting: waitingCases(project, { model: id }).length,
    sizes: Object.fromEntries(sizes) as Record<ListName, number>,
  };
}

export type ModelOverview = NonNullable<ReturnType<typeof modelOverview>>;

/** Turns entries into what may be shown of them. */
function viewerOf(project: Project, id: string) {
  const model = project.keptModels.require(id);
  const { set } = model.selection;
  const today = new ClassesToday(project, model);
  const hidden = hiddenCases(project, set);
  return ({ record, prediction, answer, remark }: Entry) => {
    const isBlind = hidden.has(record.id);
    const given = settledClass(project, record.id, set);
    const { probabilities } = prediction;
    const shares = today.ids.map((_, position) => today.probabilityOf(position, probabilities));
    return {
      id: record.id,
      name: record.name,
      isBlind,
      remark: isBlind ? null : remark,
      label:
        given === UNSETTLED
          ? { id: null, name: 'Raters differ' }
          : given && { id: given, name: project.classes.require(given).name },
      answer:
        isBlind || answer < 0
          ? null
          : {
              id: today.ids[answer],
              name: today.names[answer],
              probability: shares[answer],
              shares,
            },
    };
  };
}

export type WorklistRow = ReturnType<ReturnType<typeof viewerOf>>;

function contentOf(project: Project, { id }: Case) {
  const { content, fields } = caseView(project, id)!;
  return { text: content, fields };
}

interface PageRequest {
  model: string;
  list: ListName;
  start: number;
  end: number;
  /** The case to open. If it is not in the list, the first is opened. */
  case?: string;
}

export function worklistPage(project: Project, request: PageRequest) {
  const { model, list, start, end } = request;
  const kept = project.keptModels.get(model);
  if (!kept) return null;
  const entries = listsOf(project, model)[list];
  const view = viewerOf(project, model);
  const today = new ClassesToday(project, kept);
  const index = Math.max(
    0,
    entries.findIndex(({ record }) => record.id === request.case),
  );
  const idAt = (position: number): string | undefined => entries[position]?.record.id;
  const entry = entries.at(index);
  return {
    request,
    total: entries.length,
    rows: entries.slice(start, end).map(view),
    classes: today.ids.slice(0, today.living).map((id, at) => ({ id, name: today.names[at] })),
    open: entry && {
      ...view(entry),
      ...contentOf(project, entry.record),
      stamp: entry.prediction.stamp,
      index,
      previous: idAt(index - 1),
      next: idAt(index + 1),
    },
  };
}

/** A row for each classified case. Blind cases are listed without their predictions. */
export function worklistTable(project: Project, { model: id }: { model: string }): Table {
  const model = project.keptModels.require(id);
  const view = viewerOf(project, id);
  const sure = new Set(listsOf(project, id).sure);
  const rows = [...ranked(project, id).values()]
    .sort(byPosition)
    .map((entry) => ({ ...view(entry), time: entry.prediction.time, isSure: sure.has(entry) }));
  type Row = (typeof rows)[number];
  function statusOf({ label, isBlind, answer, isSure }: Row): string {
    if (label) return 'Labelled by a person';
    if (isBlind) return 'Blind: prediction withheld';
    if (!answer) return 'Not classified';
    return isSure ? 'Sure, not confirmed' : 'For a person';
  }
  const shares = new ClassesToday(project, model).names.map((name, position) => [
    `Probability of ${name}`,
    ({ answer }: Row) => answer?.shares[position] ?? null,
  ]);
  return tableOfRecords(rows, {
    Case: ({ name }) => name,
    Status: statusOf,
    'Confirmed label': ({ label }) => (label ? label.name : null),
    Prediction: ({ answer }) => answer?.name ?? null,
    Probability: ({ answer }) => answer?.probability ?? null,
    Remark: ({ remark }) => remark && REMARK_WORDS[remark],
    Model: () => model.name,
    'Classified at (UTC)': ({ time }) => isoDate(time),
    ...(Object.fromEntries(shares) as Record<string, (row: Row) => number | null>),
  });
}

/** For when all of a model's predictions leave in a file. */
export function noteWorklistSeen(edit: Edit, { model }: { model: string }): void {
  const { project } = edit;
  const { set } = project.keptModels.require(model).selection;
  const hidden = hiddenCases(project, set);
  const cases = [...ranked(project, model).values()]
    .filter(({ record, answer }) => answer >= 0 && !hidden.has(record.id))
    .map(({ record }) => record.id);
  notePredictionsSeen(edit, { cases, set });
}
