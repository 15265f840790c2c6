import { checkFilter, readFilters } from '../analyses/screen/filters.ts';
import {
  canPredict,
  registryOfTable,
  type RegistryRoles,
  type ScreeningInputs,
} from '../analyses/screen/registry.ts';
import { fileText } from '../formats/file-text.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import { range } from '../math/vectors.ts';
import type { AuditFilter, Preset } from '../project/records/screening.ts';
import { isRefusal, Refusal } from '../refusal.ts';
import { cellAt, columnNamed, takeCells, type Column, type Table } from '../table/table.ts';
import { listed, quoted } from '../wording.ts';
import { nodePool } from '../workers/node-pool.ts';
import { screenOnPool } from '../workers/screen-on-pool.ts';
import { loadFile } from './files.ts';
import { loadTable } from './load-table.ts';
import { printedScreening, printedWorklist } from './print-screening.ts';

export interface ScreenOptions extends RegistryRoles, ReadOptions {
  fields: string;
  without?: string;
  id?: string;
  from?: number;
  rules?: string;
  fill?: ScreeningInputs['fills'];
  preset: Preset;
  new?: string;
  find: number;
  seed: number;
  threads: number;
}

function columnsIn(table: Table, names = ''): Column[] {
  return names.split(',').flatMap((name) => (name.trim() === '' ? [] : columnNamed(table, name)));
}

function predictorsOf(table: Table, options: ScreenOptions) {
  const { label, time, unit, id, fields, without } = options;
  const taken = [label, time, unit, id].flatMap((name) =>
    name === undefined ? [] : columnNamed(table, name),
  );
  const named = fields === 'all' ? [] : [...new Set(columnsIn(table, fields))];
  const twice = named.find((column) => taken.includes(column));
  if (twice)
    throw new Refusal(
      `${quoted(twice.name)} cannot be a predictor and play another part too. Name it once.`,
    );
  const leftOut = [...taken, ...columnsIn(table, without)];
  const wanted = (fields === 'all' ? table.columns : named).filter(
    (column) => !leftOut.includes(column),
  );
  const unfit = wanted.filter((column) => !canPredict(column)).map(({ name }) => quoted(name));
  return {
    predictors: wanted.filter(canPredict).map(({ name }) => name),
    notes: unfit.length > 0 ? [`Free text and dates are not predictors: ${listed(unfit)}.`] : [],
  };
}

async function loadFilters(path: string | undefined, registry: Table): Promise<AuditFilter[]> {
  const filters = path === undefined ? [] : readFilters(fileText(await loadFile(path)));
  for (const filter of filters) checkFilter(registry, filter);
  return filters;
}

/** New cases are read as the registry was, whatever their few values look like. */
async function loadNewCases(
  path: string,
  read: Column[],
  { id, dateOrder, decimal, missing, onNote }: ScreenOptions,
) {
  const types = [
    ...read.map(({ name, type }) => ({ column: name, type })),
    ...(id ? [{ column: id, type: 'text' as const }] : []),
  ];
  const codes = missing?.filter(
    ({ column }) => !column || read.some(({ name }) => name === column),
  );
  try {
    return await loadTable([path], { dateOrder, decimal, missing: codes, onNote, types });
  } catch (error) {
    throw isRefusal(error) ? new Refusal(`In the new cases: ${error.message}`) : error;
  }
}

export async function screenFile(path: string, given: ScreenOptions) {
  const readingNotes: string[] = [];
  const options = { ...given, onNote: (note: string) => void readingNotes.push(note) };
  const { label, unit, id, from = null, preset, seed } = options;
  const asText = [unit, id].flatMap((column) => (column ? { column, type: 'text' as const } : []));
  const table = await loadTable([path], {
    ...options,
    types: [...asText, { column: label, type: 'category' }],
  });
  const { registry, unlabelled } = registryOfTable(table, options);
  const { predictors, notes } = predictorsOf(table, options);
  const others = {
    ...table,
    columns: registry.columns.map(({ name }) => columnNamed(table, name)),
  };
  const filters = await loadFilters(options.rules, others);
  const nameOf = (name: string) => columnNamed(registry, name).name;
  const fills = (options.fill ?? []).map(({ field, within }) => ({
    field: nameOf(field),
    within: nameOf(within),
  }));

  const ruled = filters.flatMap(({ conditions }) => conditions.map(({ field }) => nameOf(field)));
  const read = others.columns.filter(
    ({ name }) => predictors.includes(name) || ruled.includes(name),
  );
  const waiting = options.new
    ? await loadNewCases(options.new, read, options)
    : {
        rows: unlabelled.length,
        columns: table.columns.map((column) => takeCells(column, unlabelled)),
      };
  const positions = options.new ? range(waiting.rows) : unlabelled;

  const started = performance.now();
  const pool = nodePool(options.threads);
  const { result, scorer } = await screenOnPool(
    pool,
    { registry, predictors, filters, fills, from, preset, seed },
    { hasNewCases: options.new !== undefined || waiting.rows > 0 },
  ).finally(() => pool.drain());
  const seconds = (performance.now() - started) / 1000;
  const sensitivity = options.find / 100;
  return {
    ...printedScreening(result, sensitivity, [...readingNotes, ...notes]),
    predictors,
    ...printedWorklist(scorer, waiting, filters, sensitivity, (row) => ({
      row: positions[row] + 1,
      ...(id && { id: cellAt(columnNamed(waiting, id), row) }),
    })),
    seconds,
  };
}
