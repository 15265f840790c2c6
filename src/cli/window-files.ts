import { writeFile } from 'node:fs/promises';
import { extname, parse, resolve } from 'node:path';
import { withClockTimes } from '../analyses/events/clock-times.ts';
import { wholeTable } from '../analyses/events/day-table.ts';
import { linksOf, readDefinition } from '../analyses/events/definition-file.ts';
import { refuseIdleSettings } from '../analyses/events/idle-settings.ts';
import { planTitle } from '../analyses/events/plans.ts';
import { cohortOf } from '../analyses/events/project-views.ts';
import { evaluateStudy } from '../analyses/events/results.ts';
import { runView } from '../analyses/events/run-view.ts';
import type { Source } from '../analyses/events/sources.ts';
import { buildStudy, type Study } from '../analyses/events/study.ts';
import { instantText } from '../analyses/events/times.ts';
import { writeTable } from '../formats/export/write-table.ts';
import { readSheets } from '../formats/read-sheets.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import { Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';
import { loadFile, printJson } from './files.ts';
import { loadTable } from './load-table.ts';

export interface WindowOptions extends ReadOptions {
  out?: string;
  words?: boolean;
  evaluate?: boolean;
  alertRate: number;
}

const loose = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** A file goes by its name without the extension, and each sheet of a workbook by its own. */
async function tablesIn(paths: string[], options: ReadOptions) {
  const tables: { name: string; path: string; sheet?: string }[] = [];
  for (const path of paths) {
    tables.push({ name: parse(path).name, path, sheet: options.sheet });
    if (extname(path).toLowerCase() !== '.xlsx') continue;
    for (const { name } of await readSheets([await loadFile(path)]))
      tables.push({ name, path, sheet: name });
  }
  return tables;
}

async function loadStudy(definitionPath: string, paths: string[], options: ReadOptions) {
  const { definition, language } = readDefinition(await loadFile(definitionPath));
  const tables = await tablesIn(paths, options);
  const sources: Source[] = [];
  for (const name of new Set(linksOf(definition).map(({ table }) => table))) {
    const found = tables.filter((table) =>
      [name, parse(name).name].map(loose).includes(loose(table.name)),
    );
    if (new Set(found.map(({ path }) => path)).size !== 1) {
      throw new Refusal(
        `The definition needs one table called ${quoted(name)}, and the files give ` +
          `${listed(tables.map((table) => quoted(table.name)))}. Name one file or sheet after it.`,
      );
    }
    const { path, sheet } = found.at(-1)!;
    const onNote = (note: string) => process.stderr.write(`note: ${name}: ${note}\n`);
    const table = await loadTable([path], { ...options, sheet, onNote });
    sources.push(withClockTimes({ ...table, id: name, name, key: null }));
  }
  const study = buildStudy(sources, definition, language);
  refuseIdleSettings(sources, study);
  return study;
}

function formatOf(out: string, inputs: string[]) {
  if (inputs.some((path) => resolve(path) === resolve(out)))
    throw new Refusal(`${out} is one of the files to read. Give --out another name.`);
  const format = ({ '.csv': 'comma', '.xlsx': 'xlsx' } as const)[extname(out).toLowerCase()];
  if (format) return format;
  throw new Refusal(`Cannot tell the format of ${out}. End its name with .csv or .xlsx.`);
}

function evaluation(study: Study, rate: number) {
  const run = { definition: study.definition, results: evaluateStudy(study) };
  const models = run.results.models.map((_, model) => {
    const { alerts, models: figures, subgroups } = runView(run, { model, rate });
    const { plan, curve: __, subgroupAucs, ...rest } = figures[model];
    const groups = subgroups.map((group, at) => ({ ...group, auc: subgroupAucs[at] }));
    return { model: planTitle(plan), ...rest, alerts, subgroups: groups };
  });
  const { tested, thinnedTo, giveAways } = run.results;
  return { tested: tested.rows.length, thinnedTo, giveAways, models };
}

export async function windowFiles(definition: string, paths: string[], options: WindowOptions) {
  const { out, words = false, evaluate, alertRate, ...reading } = options;
  const format = out && formatOf(out, [definition, ...paths]);
  const study = await loadStudy(definition, paths, reading);
  if (out && format) {
    const file = await writeTable(wholeTable(study, words), format);
    await writeFile(out, file.stream()).catch(({ code }: NodeJS.ErrnoException) => {
      throw new Refusal(
        `Cannot write ${out} (${code}). Check that its folder exists and that you may write there.`,
      );
    });
  }
  const { end, flow, tables, ...counts } = cohortOf(study);
  printJson({
    ...counts,
    end: instantText(end),
    flow,
    tables,
    ...(evaluate && evaluation(study, alertRate / 100)),
  });
}
