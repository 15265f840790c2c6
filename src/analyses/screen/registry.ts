/** The cases that screening learns from, and all that decides a run. */
import { range } from '../../math/vectors.ts';
import type { CaseFlow } from '../../project/records/runs.ts';
import type { AuditFilter, ScreeningSetUp } from '../../project/records/screening.ts';
import { Refusal } from '../../refusal.ts';
import { takeCompactly } from '../../table/blocks.ts';
import { compareCells } from '../../table/compare.ts';
import {
  cellAt,
  columnNamed,
  toCategory,
  type Cell,
  type Column,
  type Table,
} from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { listed, quoted } from '../../wording.ts';
import { numberUnits } from '../classify/units.ts';
import { MEANS_YES } from './trauma-template.ts';

/** Cases with an outcome and a year. Its columns serve the filters as well as the models. */
export interface Registry extends Table {
  outcome: string;
  event: string;
  /** 1 for an event. */
  labels: Int32Array;
  years: Int32Array;
  units: Int32Array;
  flow: CaseFlow;
}

export interface ScreeningInputs extends Pick<
  ScreeningSetUp,
  'fills' | 'from' | 'preset' | 'seed'
> {
  registry: Registry;
  predictors: string[];
  filters: AuditFilter[];
}

/** The year of an ISO date or a bare year; null for anything else, such as 9999. */
export function yearIn(cell: Cell): number | null {
  const text = String(cell);
  return /^(19|20|21)\d\d(-\d\d|$)/.test(text) ? Number(text.slice(0, 4)) : null;
}

/** Free text has no categories to learn, and every tested date lies past those learned from. */
export function canPredict({ type }: Pick<Column, 'type'>): boolean {
  return type === 'number' || type === 'category';
}

/** The class that reads as “yes”, or else the rarest. */
export function likelyEvent<Class extends { name: string; cases: number }>(
  classes: readonly Class[],
): Class | undefined {
  const rarestFirst = classes.toSorted((a, b) => a.cases - b.cases || compareCells(b.name, a.name));
  const yes = classes.length === 2 ? classes.find(({ name }) => MEANS_YES.test(name)) : undefined;
  return yes ?? rarestFirst.find(({ cases }) => cases > 0) ?? rarestFirst.at(0);
}

export interface RegistryRoles {
  label: string;
  time: string;
  event?: string;
  unit?: string;
}

function eventCode(label: Column, event: string | undefined): number {
  const { name, levels, codes } = toCategory(label);
  const classes = levels.map((level, code) => ({ name: level, code, cases: 0 }));
  for (const code of codes) if (code >= 0) classes[code].cases++;
  if (levels.length === 0)
    throw new Refusal(`${quoted(name)} is empty. Name the column of outcomes as the label.`);
  const named = classes.find((one) => foldPhrase(one.name) === foldPhrase(event ?? ''));
  const chosen = event === undefined && levels.length <= 2 ? likelyEvent(classes) : named;
  if (chosen) return chosen.code;
  throw new Refusal(
    `Say which value of ${quoted(name)} is the event: give --event one of ${listed(levels.map(quoted))}.`,
  );
}

/** The table's other columns are the registry's. `unlabelled` are the rows with no outcome. */
export function registryOfTable(table: Table, roles: RegistryRoles) {
  const [label, time] = [roles.label, roles.time].map((name) => columnNamed(table, name));
  const unit = roles.unit === undefined ? undefined : columnNamed(table, roles.unit);
  if (label === time || label === unit)
    throw new Refusal(
      `${quoted(label.name)} is the label, so it cannot play another part too. Name it once.`,
    );
  const event = eventCode(label, roles.event);
  const { levels, codes } = toCategory(label);
  const all = range(table.rows);
  const years = all.map((row) => yearIn(cellAt(time, row)) ?? 0);
  const rows = all.filter((row) => codes[row] >= 0 && years[row] > 0);
  const unlabelled = all.filter((row) => codes[row] < 0);
  const undated = table.rows - rows.length - unlabelled.length;
  const registry: Registry = {
    outcome: label.name,
    event: levels[event],
    rows: rows.length,
    columns: table.columns
      .filter((column) => column !== label)
      .map((column) => takeCompactly(column, rows)),
    labels: rows.map((row) => Number(codes[row] === event)),
    years: rows.map((row) => years[row]),
    units: numberUnits(
      Array.from(rows, (row) => (unit ? foldPhrase(String(cellAt(unit, row) ?? '')) : null)),
    ),
    flow: {
      all: table.rows,
      leftOut: { unlabelled: unlabelled.length, undated },
      keptTogether: unit ? 'unit' : 'nothing',
      sawPrediction: 0,
    },
  };
  return { registry, unlabelled };
}

export function yearCounts({ years, labels }: Pick<Registry, 'years' | 'labels'>) {
  const counts = new Map<number, { year: number; cases: number; events: number }>();
  years.forEach((year, row) => {
    const count = counts.get(year) ?? { year, cases: 0, events: 0 };
    counts.set(year, { year, cases: count.cases + 1, events: count.events + labels[row] });
  });
  return [...counts.values()].sort((a, b) => a.year - b.year);
}
