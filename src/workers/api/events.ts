import { wholeTable } from '../../analyses/events/day-table.ts';
import {
  eventsReasons,
  eventsRun,
  eventsWorklist,
  eventsWorklistTable,
  judgeEventDay,
  saveEventRun,
} from '../../analyses/events/project-run.ts';
import {
  defineEventWindows,
  guessedDefinition,
  requireStudy,
} from '../../analyses/events/project-study.ts';
import {
  eventsCohort,
  eventsDefinitionFile,
  eventsForm,
  eventsGuess,
  eventsKinds,
  eventsPage,
  eventsTimeline,
} from '../../analyses/events/project-views.ts';
import { combineResults } from '../../analyses/events/results.ts';
import type { Study } from '../../analyses/events/study.ts';
import { foldTrainer, trainingSteps, type SampledFold } from '../../analyses/events/training.ts';
import { writeTable, type TableFormat } from '../../formats/export/write-table.ts';
import type { Plan } from '../../ml/plan.ts';

export const commands = { defineEventWindows, judgeEventDay, saveEventRun };

export const queries = {
  eventsCohort,
  eventsDefinitionFile,
  eventsForm,
  eventsGuess,
  eventsGuessAll: guessedDefinition,
  eventsKinds,
  eventsPage,
  eventsReasons,
  eventsRun,
  eventsStudy: requireStudy,
  eventsTimeline,
  eventsWorklist,
  eventsWorklistTable,
};

let train: ReturnType<typeof foldTrainer> | undefined;

export const jobs = {
  eventsSteps: trainingSteps,
  /** A worker takes the study once, then trains folds on it. */
  eventsHold(study: Study | null): void {
    train = study ? foldTrainer(study) : undefined;
  },
  eventsTrainFold: (plan: Plan, fold: SampledFold) => train!(plan, fold),
  eventsCombine: combineResults,
  eventsWriteTable: (study: Study, withWords: boolean, format: TableFormat) =>
    writeTable(wholeTable(study, withWords), format),
};
