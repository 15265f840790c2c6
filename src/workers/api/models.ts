import { exportPlan } from '../../analyses/classify/exported-plan.ts';
import { featurisers } from '../../analyses/classify/featurisers.ts';
import { findGiveAways } from '../../analyses/classify/give-away.ts';
import type { CaseDataset, CaseInputs } from '../../analyses/classify/inputs.ts';
import { caseInputs } from '../../analyses/classify/project-inputs.ts';
import { compareProtocols, protocolTrials } from '../../analyses/classify/protocol.ts';
import { placeReasons } from '../../analyses/classify/runs/reason-spans.ts';
import {
  pickedCase,
  pickedCases,
  predictionTable,
} from '../../analyses/classify/runs/run-cases.ts';
import {
  isOutOfDate,
  requireRunDataset,
  runInputs,
} from '../../analyses/classify/runs/run-inputs.ts';
import { runEntries, runResult } from '../../analyses/classify/runs/run-views.ts';
import {
  deleteRuns,
  noteRunSeen,
  runFigures,
  saveRun,
} from '../../analyses/classify/runs/save-run.ts';
import { caseFlow, trainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { writeTable } from '../../formats/export/write-table.ts';
import { openInputs, type FeatureSource, type Outcomes } from '../../ml/dataset.ts';
import { caseExplainer, fitForCase } from '../../ml/explain/case.ts';
import { predictorImportance } from '../../ml/explain/importance.ts';
import { learningCurve } from '../../ml/learning-curve.ts';
import { figuresAtCutOff } from '../../ml/metrics/cut-off.ts';
import { canPair, pairedDifference } from '../../ml/metrics/difference.ts';
import { kSweep } from '../../ml/neighbours/k-sweep.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Project } from '../../project/project.ts';
import { timePlan } from '../time-plan.ts';

/** Gives an analysis the project's featurisers, which cannot be posted to a worker. */
function onCases<Rest extends unknown[], Result>(
  analyse: (plan: Plan, outcomes: Outcomes, source: FeatureSource, ...rest: Rest) => Result,
) {
  return (plan: Plan, dataset: CaseDataset, ...rest: Rest) =>
    analyse(plan, dataset, openInputs(dataset.inputs, featurisers), ...rest);
}

export const commands = { deleteRuns, noteRunSeen, saveRun };

export const queries = {
  caseFlow,
  isOutOfDate,
  pickedCase,
  pickedCases,
  predictionTable,
  runDataset: requireRunDataset,
  runEntries,
  runInputs,
  runResult,
  trainingOffer,
  /** Null if the two runs did not test the same cases with the same labels. */
  pairedRuns(project: Project, ids: [string, string]) {
    const [first, second] = ids.map((id) => project.runs.require(id));
    // Classes may have been renamed between the runs, and cases swapped for others.
    const [a, b] = [first, second].map(({ evaluation, classes }) => ({ ...evaluation, classes }));
    const isSameCases = first.cases.every((id, row) => id === second.cases[row]);
    return isSameCases && canPair(a, b) ? ([a, b] as const) : null;
  },
  runCutOff(
    project: Project,
    { id, label, cutOff }: { id: string; label: number; cutOff: number },
  ) {
    const run = project.runs.get(id);
    return run && figuresAtCutOff(run.evaluation, label, cutOff, run.plan.seed);
  },
  testedCaseInputs: (project: Project, { run, case: id }: { run: string; case: string }) =>
    caseInputs(project, [project.cases.require(id)], project.runs.require(run).selection),
  async runPlanFiles(project: Project, { id }: { id: string }) {
    const { plan, cases } = project.runs.require(id);
    const dataset = requireRunDataset(project, { id });
    const names = cases.map((caseId) => project.cases.require(caseId).name);
    const { planFile, table } = exportPlan(plan, dataset, names);
    return { planFile, tableFile: await writeTable(table, 'comma') };
  },
};

export const jobs = {
  compareProtocols,
  findGiveAways,
  fitForCase: onCases(fitForCase),
  kSweep: onCases(kSweep),
  learningCurve,
  pairedDifference,
  predictorImportance: onCases(predictorImportance),
  protocolTrials,
  runFigures,
  timePlan,
  /** `inputs` hold the one case. */
  testedCaseReasons({ pipeline, neutral }: ReturnType<typeof fitForCase>, inputs: CaseInputs) {
    const explain = caseExplainer(pipeline, openInputs(inputs, featurisers), neutral);
    return placeReasons(explain(0), inputs, 0);
  },
};
