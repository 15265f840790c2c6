/** The page's steps from training to classifying, on one thread, for tests. */
import { openInputs } from '../../ml/dataset.ts';
import { evaluate } from '../../ml/evaluate.ts';
import type { Editor } from '../../project/editor.ts';
import type { Selection } from '../../project/records/runs.ts';
import { featurisers } from '../classify/featurisers.ts';
import { makePlan, type Choices } from '../classify/plans.ts';
import { runInputs } from '../classify/runs/run-inputs.ts';
import { runFigures, saveRun } from '../classify/runs/save-run.ts';
import { classifierOf, classifyCases, type Classified } from './classify.ts';
import { fitModel, keepModel, modelDraft } from './keep.ts';
import { newCases, waitingCases } from './new-cases.ts';
import { savePredictions } from './predictions.ts';

export function train(
  editor: Editor,
  selection: Selection & Pick<Choices, 'predictors'>,
  model = 'logistic',
): string {
  const { dataset, outcome, ...provenance } = runInputs(editor.project, selection);
  const plan = makePlan({ outcome, predictors: selection.predictors, model, repeats: 1 });
  const evaluation = evaluate(plan, dataset, openInputs(dataset.inputs, featurisers));
  const figures = runFigures(evaluation, plan.seed);
  return editor.run(saveRun, {
    ...provenance,
    ...figures,
    plan,
    evaluation,
    seconds: 0,
    giveAways: [],
  });
}

export function keep(editor: Editor, run: string): string {
  const { draft, dataset } = modelDraft(editor.project, { run, name: run });
  return editor.run(keepModel, { ...draft, ...fitModel(draft.plan, dataset) });
}

export function answersFor({ project }: Editor, model: string, cases: string[]): Classified[] {
  return classifyCases(classifierOf(project, { model }), newCases(project, { model, cases }));
}

export function classify(editor: Editor, model: string): Classified[] {
  const results = answersFor(editor, model, waitingCases(editor.project, { model }));
  editor.run(savePredictions, { model, results, total: results.length });
  return results;
}
