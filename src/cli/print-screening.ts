/** A screening run as the command prints it: a figure is a number or null, with its interval apart. */
import { intervalOf } from '../analyses/report/result-table.ts';
import { reasonsFor, remarksOn, scoreCases } from '../analyses/screen/score.ts';
import { cautionsOf, workloadSentence } from '../analyses/screen/wording.ts';
import { workloadsAt, type Result } from '../analyses/screen/workload.ts';
import { sum } from '../math/vectors.ts';
import type { Estimate } from '../ml/metrics/estimate.ts';
import type { Flagging, Scorer } from '../project/records/screening-result.ts';
import type { AuditFilter } from '../project/records/screening.ts';
import type { Table } from '../table/table.ts';

/** Reasons cost a thousand predictions a case, so only the highest risks get them. */
const MOST_EXPLAINED = 200;

function plain<Figures extends Flagging>(figures: Figures) {
  const entries = Object.entries(figures) as [string, Estimate][];
  const each = <Value>(read: (figure: Estimate) => Value) =>
    Object.fromEntries(entries.map(([name, figure]) => [name, read(figure)])) as Record<
      keyof Figures,
      Value
    >;
  return { ...each(({ value }) => value), intervals: each(intervalOf) };
}

export function printedScreening(result: Result, sensitivity: number, notes: string[]) {
  const { outcome, event, preset, flow, years, tested, filters, giveAways } = result;
  const workloads = workloadsAt(result, sensitivity);
  const methods = result.methods.map(({ name, overall, model, ...method }, index) => {
    const { read, found, name: _, ...flagging } = workloads[index];
    return {
      name,
      ...plain(overall),
      aucGap: method.aucGap,
      years: method.years.map((figures, at) => ({
        year: tested.years[at],
        ...plain(figures),
        balanced: model && plain(model.balanced.years[at]),
      })),
      balanced: model && plain(model.balanced.overall),
      workload: {
        aim: model ? sensitivity : null,
        casesAYear: read,
        eventsAYear: found,
        ...plain(flagging),
      },
      importance: model?.importance,
      plan: model?.plan,
    };
  });
  const { name: model, auc, calibrationIndex } = methods.at(-1)!;
  return {
    summary: workloadSentence(result, workloads, sensitivity),
    outcome,
    event,
    preset,
    model,
    auc,
    calibrationIndex,
    cases: sum(years.map(({ cases }) => cases)),
    flow: { rows: flow.all, ...flow.leftOut, tested: tested.rows.length, years },
    methods,
    filters,
    giveAways,
    notes: [...notes, ...cautionsOf(result)],
  };
}

export function printedWorklist(
  scorer: Scorer | undefined,
  cases: Table,
  filters: AuditFilter[],
  sensitivity: number,
  identify: (row: number) => { row: number },
) {
  if (!scorer) return { cutOff: null, worklist: [] };
  const { cutOff, ranked } = scoreCases(scorer, cases, filters, sensitivity);
  const worklist = ranked.map(({ row, risk, isFlagged, fired }, rank) => ({
    ...identify(row),
    risk,
    flagged: isFlagged,
    filters: fired,
    reasons:
      risk !== null && rank < MOST_EXPLAINED
        ? reasonsFor(scorer, cases, row).map(({ name, effect }) => ({ name, effect }))
        : undefined,
    remarks: remarksOn(scorer, cases, row),
  }));
  return { cutOff, worklist };
}
