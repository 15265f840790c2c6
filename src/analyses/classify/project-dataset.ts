/** A project's labelled cases as a dataset, with an account of every case that is left out. */
import { fingerprint } from '../../math/fingerprint.ts';
import { byCase } from '../../project/by-case.ts';
import { textOf } from '../../project/case-values.ts';
import { isCoded } from '../../project/codes.ts';
import { classesOf, orderedCases } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { Case, CaseText } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import type { CaseFlow, Exclusion, Selection } from '../../project/records/runs.ts';
import {
  isRead,
  LABEL_KINDS,
  settledClass,
  settledClasses,
  settledTags,
  TAG_KINDS,
  UNSETTLED,
} from '../../project/settled.ts';
import { foldPhrase } from '../../text/tokens.ts';
import type { CaseDataset } from './inputs.ts';
import { caseInputs, readsText } from './project-inputs.ts';
import { numberUnits } from './units.ts';

/** The study kept cases with this many phrases. */
const FEWEST_PHRASES = 3;
const MOST_PHRASES = 15;

export interface ProjectDataset {
  dataset: CaseDataset;
  /** The ids of the dataset's rows and classes. A class with no usable case is not among them. */
  cases: string[];
  classes: string[];
  flow: CaseFlow;
}

/** What a labelled case lacks, if anything, for the selection's predictors and split. */
export function whatIsLacking(
  project: Project,
  record: Case,
  selection: Omit<Selection, 'set'>,
): Exclusion | null {
  const { predictors, phraseFilter, byYear } = selection;
  if (readsText(selection) && !/\S/.test(textOf(project, record))) return 'noText';
  if ((phraseFilter || predictors.includes('groups')) && !isRead(project, record)) return 'unread';
  if (predictors.includes('codes') && !isCoded(project, record.id)) return 'uncoded';
  if (byYear && record.date === null) return 'undated';
  if (!phraseFilter) return null;
  const phrases = settledTags(project, record).length;
  if (phrases < FEWEST_PHRASES) return 'fewPhrases';
  return phrases > MOST_PHRASES ? 'manyPhrases' : null;
}

function exclusionOf(project: Project, record: Case, selection: Selection): Exclusion | null {
  const { lockedCases } = project;
  if (lockedCases.size > 0 && lockedCases.get(keyOf(record.id, selection.set))) return 'locked';
  const label = settledClass(project, record.id, selection.set);
  if (label === null) return 'unlabelled';
  return label === UNSETTLED ? 'unsettled' : whatIsLacking(project, record, selection);
}

const exclusions = byCase(
  [...LABEL_KINDS, ...TAG_KINDS, 'lockedCases', 'readings', 'codings'],
  exclusionOf,
);

const followedPrediction = byCase(['labels'], (project, { id }, set: string) =>
  project.labels.by('case', id).some((label) => label.set === set && label.sawPrediction),
);

const textKeys = new WeakMap<CaseText, string>();

/**
 * A key shared by texts that differ at most in capitals and spacing. It is empty for a case without
 * text, and for one of phrases only, since equal lists of phrases are not copies.
 */
export function comparableText(project: Project, { text }: Case): string {
  const record = text === null ? undefined : project.texts.require(text);
  if (!record || record.phrasesOnly) return '';
  if (!textKeys.has(record)) {
    const folded = foldPhrase(record.content);
    textKeys.set(record, folded && fingerprint(folded));
  }
  return textKeys.get(record)!;
}

/** A named unit or the date decides the split. With neither, equal texts stay on one side. */
function unitsOf(project: Project, records: Case[], { byYear }: Selection): Int32Array {
  const named = numberUnits(records.map(({ unit }) => unit));
  if (byYear) return named;
  return numberUnits(
    records.map((record, row) => (record.unit ? named[row] : comparableText(project, record))),
  );
}

/** The cases in use, and why the others are not. `inUse` picks them out of a list made by `byCase`. */
export function selectCases(project: Project, selection: Selection) {
  const reasons = exclusions(project, selection);
  const leftOut: CaseFlow['leftOut'] = {};
  for (const reason of reasons) if (reason) leftOut[reason] = (leftOut[reason] ?? 0) + 1;
  const inUse = <Value>(values: readonly Value[]) => values.filter((_, at) => reasons[at] === null);
  const records = inUse(orderedCases(project));
  const sawPrediction = followedPrediction(project, selection.set).filter(
    (saw, at) => saw && reasons[at] === null,
  ).length;
  const unnamed = selection.byYear ? 'nothing' : 'text';
  const keptTogether = records.some(({ unit }) => unit) ? 'unit' : unnamed;
  const flow: CaseFlow = { all: project.cases.size, leftOut, keptTogether, sawPrediction };
  return { records, flow, inUse };
}

/** The cases in use with their labels, as positions among the classes that they have. */
export function labelledCases(project: Project, selection: Selection) {
  const { records, flow, inUse } = selectCases(project, selection);
  const given = inUse(settledClasses(project, selection.set));
  const used = new Set(given);
  const classes = classesOf(project, selection.set).filter(({ id }) => used.has(id));
  const positionOf = new Map<unknown, number>(classes.map(({ id }, position) => [id, position]));
  const labels = new Int32Array(given.map((id) => positionOf.get(id)!));
  return { records, flow, classes, labels };
}

export function projectDataset(project: Project, selection: Selection): ProjectDataset {
  const { records, flow, classes, labels } = labelledCases(project, selection);
  return {
    dataset: {
      classes: classes.map(({ name }) => name),
      labels,
      units: unitsOf(project, records, selection),
      years: selection.byYear
        ? Int32Array.from(records, ({ date }) => Number(date!.slice(0, 4)))
        : null,
      inputs: caseInputs(project, records, selection),
    },
    cases: records.map(({ id }) => id),
    classes: classes.map(({ id }) => id),
    flow,
  };
}
