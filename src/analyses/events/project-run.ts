/** The project's latest run, and the worklist of its alerts. */
import { range } from '../../math/vectors.ts';
import type { Edit } from '../../project/edit.ts';
import { derived, type Project } from '../../project/project.ts';
import {
  EVENT_WINDOWS,
  VERDICTS,
  type EventRun,
  type Verdict,
} from '../../project/records/events.ts';
import { keyOf } from '../../project/records/kind.ts';
import { Refusal } from '../../refusal.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import { alikeDays, cutOffAt } from './alerts.ts';
import { projectSources, projectStudy } from './project-study.ts';
import { runView } from './run-view.ts';
import type { Study } from './study.ts';
import { timelineOf } from './timeline.ts';
import { instantText } from './times.ts';
import { explainDay } from './training.ts';

export function saveEventRun(edit: Edit, run: Omit<EventRun, 'id' | 'time'>): void {
  edit.describe('Train on event windows', { undoable: false });
  // Otherwise a model that learned from a patient would outlive their purge.
  const found = projectStudy(edit.project, run.definition);
  if ('problem' in found || found.hash !== run.hash)
    throw new Refusal('The tables changed during training. Train again.');
  edit.put('eventRuns', { ...run, id: EVENT_WINDOWS, time: edit.world.now() });
}

/** The study that the run was trained on, if the project still gives it. */
function studyOfRun(project: Project, run: EventRun): Study | null {
  const found = projectStudy(project);
  if ('problem' in found || found.hash !== run.hash) return null;
  return JSON.stringify(found.study.definition) === JSON.stringify(run.definition)
    ? found.study
    : null;
}

function runInForce(project: Project, model: number) {
  const run = project.eventRuns.get(EVENT_WINDOWS);
  const study = run && model in run.results.models ? studyOfRun(project, run) : null;
  return run && study && { run, study };
}

/** `model` is a position in the run; without it, the best by AUROC is meant. */
export interface RunChoice {
  model?: number;
  rate: number;
}

const viewOf = derived(['eventRuns'], (project, choice: RunChoice) =>
  runView(project.eventRuns.require(EVENT_WINDOWS), choice),
);

export function eventsRun(project: Project, choice: RunChoice) {
  const run = project.eventRuns.get(EVENT_WINDOWS);
  if (!run) return null;
  return { ...viewOf(project, choice), time: run.time, isOutOfDate: !studyOfRun(project, run) };
}

export type ListName = 'current' | 'tested';
type ListChoice = { model: number; rate: number; list: ListName };

/** Riskiest first: every current day, or the held-out days that raise an alert. */
const rankedDays = derived(['eventRuns'], (project, { model, rate, list }: ListChoice) => {
  const { tested, currentFolds, models } = project.eventRuns.require(EVENT_WINDOWS).results;
  const cutOff = cutOffAt(models[model].risks, rate);
  const isCurrent = list === 'current';
  const risks = isCurrent ? models[model].currentRisks : models[model].risks;
  return Array.from(
    range(risks.length).filter((at) => isCurrent || risks[at] > cutOff),
    (at) => ({
      at: isCurrent ? at : tested.rows[at],
      fold: (isCurrent ? currentFolds : tested.folds)[at],
      risk: risks[at],
      isAlert: risks[at] > cutOff,
    }),
  ).sort((a, b) => b.risk - a.risk);
});

function openList(project: Project, { model, rate, list }: ListChoice) {
  const found = runInForce(project, model);
  if (!found) return null;
  const { run, study } = found;
  const ranked = rankedDays(project, { model, rate, list });
  const { days, ids, definition, labelled } = study;
  const first = list === 'current' ? labelled : 0;
  const describe = ({ at, ...day }: (typeof ranked)[number]) => {
    const row = first + at;
    const id = keyOf(definition.stays.table, String(days.stays[row]), String(days.dayOfStay[row]));
    return {
      ...day,
      row,
      id,
      patient: ids[days.patients[row]],
      when: instantText(days.times[row]),
      hasOutcome: list === 'current' ? null : !Number.isNaN(days.outcomes[row]),
      verdict: project.eventVerdicts.get(id)?.verdict ?? null,
    };
  };
  return { study, results: run.results, ranked, first, describe };
}

/** Null while there is no run, or it is out of date. */
export function eventsWorklist(
  project: Project,
  request: ListChoice & { row?: number; start: number; end: number },
) {
  const list = openList(project, request);
  if (!list) return null;
  const { study, results, ranked, first, describe } = list;
  const { fits, risks } = results.models[request.model];
  const page = {
    request,
    total: ranked.length,
    rows: ranked.slice(request.start, request.end).map(describe),
  };
  if (ranked.length === 0) return { ...page, open: null };
  const index = Math.max(
    0,
    ranked.findIndex(({ at }) => first + at === request.row),
  );
  const day = describe(ranked[index]);
  const rowAt = (position: number) =>
    position in ranked ? first + ranked[position].at : undefined;
  const open = {
    ...day,
    index,
    previous: rowAt(index - 1),
    next: rowAt(index + 1),
    alike: alikeDays(results.tested.truth, risks, day.risk),
    timeline: timelineOf(projectSources(project), study, day.row),
    ...explainDay(study, fits[day.fold], day.row),
  };
  return { ...page, open };
}

/** The held-out risk of any labelled day, and its reasons. Null if the day was never tested. */
export function eventsReasons(project: Project, { model, row }: { model: number; row: number }) {
  const found = runInForce(project, model);
  const at = found?.run.results.tested.rows.indexOf(row) ?? -1;
  if (!found || at < 0) return null;
  const { run, study } = found;
  const { risks, fits } = run.results.models[model];
  const { truth, folds } = run.results.tested;
  const alike = alikeDays(truth, risks, risks[at]);
  return { risk: risks[at], alike, ...explainDay(study, fits[folds[at]], row) };
}

export function eventsWorklistTable(project: Project, choice: ListChoice) {
  const list = openList(project, choice);
  if (!list) throw new Refusal('The models are out of date. Train again.');
  return tableOfRecords(list.ranked.map(list.describe), {
    Patient: ({ patient }) => patient,
    'Prediction time': ({ when }) => when,
    Score: ({ risk }) => risk * 100,
    Alert: ({ isAlert }) => Number(isAlert),
    Outcome: ({ hasOutcome }) => (hasOutcome === null ? null : Number(hasOutcome)),
    Verdict: ({ verdict }) => verdict && VERDICTS[verdict],
  });
}

/** A verdict is a reader's own note. It never changes a label, which only the outcomes decide. */
export function judgeEventDay(edit: Edit, { id, verdict }: { id: string; verdict: Verdict }): void {
  edit.describe('Give a verdict on a patient-day');
  edit.put('eventVerdicts', { id, rater: edit.rater, verdict });
}
