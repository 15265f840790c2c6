/** How many cases must be read to find a given share of the events. */
import { range, sum } from '../../math/vectors.ts';
import type { Flagging, Method, Screening } from '../../project/records/screening-result.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import type { Table } from '../../table/table.ts';
import { flaggingOf, flagsOf } from './figures.ts';
import { METHOD_TITLES, TARGET } from './plans.ts';

export type Result = Omit<Screening, 'scorer'>;

export interface Workload extends Flagging {
  name: Method['name'];
  /** Flagged cases and found events in a mean tested year. */
  read: number;
  found: number;
}

/** Each year's cut-off was set on earlier cases, so the sensitivity reached can fall short of the aim. */
export function workloadsAt({ tested, methods, seed }: Result, sensitivity: number): Workload[] {
  return methods.map(({ name, risks, model }) => {
    const flags = flagsOf(tested, risks, model?.folds, sensitivity);
    const flagging = flaggingOf(tested, flags, seed);
    const { length } = tested.years;
    return {
      name,
      ...flagging,
      read: sum(flags) / length,
      found: flagging.sensitivity.count / length,
    };
  });
}

/** A row for each tested case. `nameOf` takes its position among the run's cases. */
export function predictionsOf(
  { tested, methods }: Result,
  nameOf: (row: number) => string | null,
): Table {
  const answers = methods.flatMap(({ name, risks, model }) => {
    const flags = flagsOf(tested, risks, model?.folds, TARGET);
    const flagged = [`${METHOD_TITLES[name]}, flagged`, (at: number) => flags[at]] as const;
    return model
      ? [[`${METHOD_TITLES[name]}, risk`, (at: number) => risks[at]] as const, flagged]
      : [flagged];
  });
  return tableOfRecords([...range(tested.rows.length)], {
    Case: (at) => nameOf(tested.rows[at]),
    Year: (at) => tested.years[tested.yearOf[at]],
    Event: (at) => tested.truth[at],
    ...Object.fromEntries(answers),
  });
}
