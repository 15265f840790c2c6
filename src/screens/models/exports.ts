/** The files that leave the Models screen. Their names hold none of the user's text. */
import { strToU8, zipSync } from 'fflate';
import { runSections, type ReportParts } from '../../analyses/classify/runs/run-report.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { reportHtml } from '../../analyses/report/report.ts';
import { exportFile, exportTable } from '../../state/export.ts';
import { ask, dispatch, useStatus } from '../../state/project.ts';
import { chartSvg } from '../../ui/charts/chart-image.tsx';
import { protocolResult } from './protocol-work.ts';
import { importanceWork, learningWork, sweepWork } from './run-work.ts';
import { resultOf } from './work.ts';

const DISPUTED_IN_REPORT = 20;

export function exportPredictions({ id }: RunResult): void {
  exportTable({
    title: 'Export the predictions',
    holds: 'each tested case’s id and label, and the model’s answer',
    name: 'predictions',
    async table() {
      await dispatch('noteRunSeen', { id });
      return ask('predictionTable', { id });
    },
  });
}

export function exportPlan({ id }: RunResult): void {
  async function make() {
    const { planFile, tableFile } = await ask('runPlanFiles', { id });
    const table = new Uint8Array(await new Blob([tableFile as BlobPart]).arrayBuffer());
    return zipSync({ 'plan.json': strToU8(planFile), 'cases.csv': table }, { level: 0 });
  }
  const limits =
    'Unpack it, and “claimbench run plan.json cases.csv” gives this run’s figures again.';
  exportFile({
    title: 'Export the plan and its table',
    holds: 'each case’s id and label, and all that the model read of it: text, tags or fields',
    formats: [{ label: 'ZIP archive', fileName: 'plan.zip', limits, make }],
  });
}

async function disputedCases({ id: run, selection }: RunResult): Promise<ReportParts['disputed']> {
  const picked = { run, pick: 'disputed' } as const;
  const { rows } = await ask('pickedCases', { ...picked, start: 0, end: DISPUTED_IN_REPORT });
  const cases = rows.map(({ id }) => id);
  await dispatch('notePredictionsSeen', { cases, set: selection.set });
  const whole = await Promise.all(cases.map((id) => ask('pickedCase', { ...picked, case: id })));
  return whole.filter((found) => found !== null);
}

async function makeReport(result: RunResult, withText: boolean): Promise<string> {
  const { name, synthetic } = useStatus.getState().project!;
  const entries = await ask('runEntries', { set: result.selection.set });
  const sections = runSections({
    result,
    leaderboard: entries.toSorted(
      (a, b) => (b.summary.macroF1.value ?? 0) - (a.summary.macroF1.value ?? 0),
    ),
    importance: resultOf(importanceWork(result)),
    learning: resultOf(learningWork(result)),
    sweep: resultOf(sweepWork(result)),
    protocol: await protocolResult(result.selection.set),
    disputed: withText ? await disputedCases(result) : undefined,
  });
  const day = new Date(result.time).toLocaleDateString('en-GB', { dateStyle: 'long' });
  const title = `Evaluation of a model for “${result.outcome}”`;
  return reportHtml(
    { title, subtitle: `${name}. Trained in Claimbench on ${day}.`, synthetic, sections },
    chartSvg,
  );
}

export function exportReport(result: RunResult): void {
  const format = (label: string, withText: boolean) => ({
    label,
    fileName: 'report.html',
    limits:
      'One file that opens and prints in any browser. What matters, the learning curve and the published protocol are included if you have opened them.',
    make: () => makeReport(result, withText),
  });
  exportFile({
    title: 'Export the report',
    holds:
      'figures and the names of classes, groups and fields, and case text only if you choose so above',
    formats: [
      format('Without case text', false),
      format(
        `With the ${DISPUTED_IN_REPORT} most disputed cases, and the words that mattered`,
        true,
      ),
    ],
  });
}
