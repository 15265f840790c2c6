/** The risks of new cases, and the reasons for one. */
import { columnOf } from '../../math/matrix.ts';
import { mean, range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { predictPipeline } from '../../ml/pipeline.ts';
import type { Scorer } from '../../project/records/screening-result.ts';
import type { AuditFilter } from '../../project/records/screening.ts';
import { lengthOf } from '../../table/blocks.ts';
import { columnOfCells } from '../../table/from-records.ts';
import {
  cellAt,
  columnNamed,
  isMissingAt,
  type Cell,
  type Column,
  type Table,
} from '../../table/table.ts';
import { counted, listed, quoted } from '../../wording.ts';
import { featurisers } from '../classify/featurisers.ts';
import { cutOffOf } from './figures.ts';
import { firings } from './filters.ts';

const MOST_REASONS = 6;
/** A tenth of a percentage point. */
const LEAST_EFFECT = 0.001;

export interface Scored {
  row: number;
  /** Null when the case has none of the fields that the model reads. */
  risk: number | null;
  /** It reaches the cut-off, or has no risk to pass it by. */
  isFlagged: boolean;
  /** The names of the filters that fire. */
  fired: string[];
}

function risksOf({ pipeline }: Scorer, fields: Column[]): Float64Array {
  const source = openInputs({ language: 'en', fields }, featurisers);
  return columnOf(predictPipeline(pipeline, source, range(lengthOf(fields[0]))).probabilities, 1);
}

function fieldsRead({ typical }: Scorer, table: Table): Column[] {
  return typical.map(({ name }) => ({ ...columnNamed(table, name), name }));
}

/** Every row, the highest risk first, after those that could not be scored. */
export function scoreCases(
  scorer: Scorer,
  table: Table,
  filters: readonly AuditFilter[],
  sensitivity: number,
) {
  const fields = fieldsRead(scorer, table);
  const risks = table.rows > 0 ? risksOf(scorer, fields) : [];
  const cutOff = cutOffOf(scorer.pipeline.heldBack!, sensitivity);
  const fired = filters.map((filter) => firings(table, filter));
  const ranked = Array.from(risks, (given, row): Scored => {
    const risk = fields.every((column) => isMissingAt(column, row)) ? null : given;
    return {
      row,
      risk,
      isFlagged: risk === null || risk >= cutOff,
      fired: filters.filter((_, at) => fired[at][row]).map(({ name }) => name),
    };
  });
  return { cutOff, ranked: ranked.sort((a, b) => (b.risk ?? 2) - (a.risk ?? 2)) };
}

/** What a reader should know of one case's risk. */
export function remarksOn(scorer: Scorer, table: Table, row: number): string[] {
  const fields = fieldsRead(scorer, table);
  const missing = fields.filter((column) => isMissingAt(column, row));
  if (missing.length === fields.length)
    return [
      'It has none of the fields that the model reads, so it has no risk and goes to a person.',
    ];
  const unseen = fields.flatMap((column, at) => {
    const [known, cell] = [scorer.typical[at], cellAt(column, row)];
    const isUnseen =
      known.type === 'category' && cell !== null && !known.levels.includes(String(cell));
    return isUnseen
      ? `The model never saw ${quoted(String(cell))} in ${quoted(column.name)}, and reads it as none of the known categories.`
      : [];
  });
  if (missing.length === 0) return unseen;
  const names = listed(
    missing.map(({ name }) => quoted(name)),
    4,
  );
  return [...unseen, `It lacks ${counted(missing.length, 'field')} of ${fields.length}: ${names}.`];
}

/**
 * A field's effect is the case's risk less its mean risk when that field takes typical cases' values
 * instead. That works for any model, and for whole fields; the effects do not add up to the risk.
 */
export function reasonsFor(scorer: Scorer, table: Table, row: number) {
  const { typical } = scorer;
  const own = fieldsRead(scorer, table).map((column) => cellAt(column, row));
  const draws = lengthOf(typical[0]);
  const variants = typical.map((column, field) => {
    const cells = Array<Cell>(typical.length * draws + 1).fill(own[field]);
    for (let draw = 0; draw < draws; draw++) cells[field * draws + draw] = cellAt(column, draw);
    return columnOfCells(column.name, cells);
  });
  const risks = risksOf(scorer, variants);
  return typical
    .map(({ name }, field) => ({
      name: `${name}: ${own[field] ?? 'missing'}`,
      kind: 'fields',
      effect: risks.at(-1)! - mean(risks.subarray(field * draws, (field + 1) * draws)),
    }))
    .filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
    .slice(0, MOST_REASONS);
}
