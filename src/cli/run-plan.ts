import { exportedDataset, readPlanFile } from '../analyses/classify/exported-plan.ts';
import { equalTextsAcrossSplit } from '../analyses/classify/units.ts';
import { chooseSheet, readSheets } from '../formats/read-sheets.ts';
import { loadFile } from './files.ts';
import { printEvaluation } from './print-evaluation.ts';

export async function runPlan(planPath: string, tablePath: string, threads: number): Promise<void> {
  const file = readPlanFile(await loadFile(planPath));
  const dataset = exportedDataset(file, chooseSheet(await readSheets([await loadFile(tablePath)])));
  await printEvaluation(file.plan, dataset, threads, {
    equalTextsAcrossSplit: equalTextsAcrossSplit(file.plan, dataset),
  });
}
