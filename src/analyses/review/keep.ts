/** From a run to a kept model. It learns from exactly what the run did, so the run's figures are its own. */
import { deriveSeed } from '../../math/random.ts';
import { gather, range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { neutralValues } from '../../ml/explain/removal.ts';
import { fitPipeline, pipelineFeatures } from '../../ml/pipeline.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Edit } from '../../project/edit.ts';
import { freeName } from '../../project/names.ts';
import { orderedFields } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { KeptModel } from '../../project/records/kept-models.ts';
import { keyOf } from '../../project/records/kind.ts';
import { settledTags } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { featurisers } from '../classify/featurisers.ts';
import type { CaseDataset } from '../classify/inputs.ts';
import { cautions, optimismNote, runTitle } from '../classify/runs/result-wording.ts';
import { requireRunDataset } from '../classify/runs/run-inputs.ts';
import { runResult } from '../classify/runs/run-views.ts';

type Fit = Pick<KeptModel, 'pipeline' | 'neutral'>;

/** What the user is told before keeping a run's model. Null if the run is gone. */
export function keepOffer(project: Project, { run }: { run: string }) {
  const result = runResult(project, { id: run });
  if (!result) return null;
  const { outcome, outOfDate, canRefit, used, selection } = result;
  const title = `${outcome}: ${runTitle(result)}`;
  const taken = new Set(Array.from(project.keptModels.values(), ({ name }) => name));
  let name = title;
  for (let copy = 2; taken.has(name); copy++) name = `${title} (${copy})`;
  const isLocked = (id: string) => project.lockedCases.get(keyOf(id, selection.set));
  const locked = project.runs.require(run).cases.filter(isLocked).length;
  return { name, set: selection.set, outOfDate, canRefit, used, locked };
}

function phraseList(project: Project, cases: string[]): KeptModel['phrases'] {
  const uses = new Map<string, Map<string, number>>();
  const add = (folded: string, group: string, count: number) => {
    const groups = uses.get(folded) ?? new Map<string, number>();
    uses.set(folded, groups.set(group, (groups.get(group) ?? 0) + count));
  };
  for (const id of cases) {
    for (const { quote, group } of settledTags(project, project.cases.require(id)))
      if (group !== null) add(foldPhrase(quote), group, 1);
  }
  for (const { id, group } of project.listedPhrases.values()) add(id, group, 0);
  return new Map(
    Array.from(uses, ([phrase, groups]) => [
      phrase,
      [...groups].sort((a, b) => b[1] - a[1]).map(([group]) => group),
    ]),
  );
}

/** The cases to fit, and all else that the model keeps. Refused once the run's inputs have changed. */
export function modelDraft(project: Project, { run: id, name }: { run: string; name: string }) {
  const dataset = requireRunDataset(project, { id });
  const { plan, selection, cases, classes, evaluation, giveAways } = project.runs.require(id);
  const result = runResult(project, { id })!;
  const [{ rows, predicted, probabilities }] = evaluation.passes;
  const { language, groups, fields } = dataset.inputs;
  const draft: Omit<KeptModel, 'id' | 'time' | keyof Fit> = {
    name: freeName('kept model', name, project.keptModels.values()),
    plan,
    selection,
    cases,
    language,
    classes: classes.map((classId, label) => ({ id: classId, name: dataset.classes[label] })),
    groups: { ids: groups?.ids ?? [], names: groups?.names ?? [] },
    phrases: phraseList(project, selection.predictors.includes('groups') ? cases : []),
    fields: fields ? orderedFields(project) : [],
    heldOut: {
      rows,
      predicted,
      truth: gather(evaluation.labels, rows),
      units: gather(evaluation.units, rows),
      probabilities: probabilities.values,
    },
    cautions: [
      ...cautions(result),
      ...giveAways.map(({ note }) => note),
      ...(result.compared > 1 ? [optimismNote(result.compared)] : []),
    ],
  };
  return { draft, dataset };
}

export function fitModel(plan: Plan, dataset: CaseDataset): Fit {
  const source = openInputs(dataset.inputs, featurisers);
  const rows = range(dataset.labels.length);
  const pipeline = fitPipeline(plan, dataset, source, rows, deriveSeed(plan.seed, 'kept'));
  return { pipeline, neutral: neutralValues(pipelineFeatures(pipeline, source, rows)) };
}

export function keepModel(edit: Edit, model: Omit<KeptModel, 'id' | 'time'>): string {
  edit.describe('Keep a model', { undoable: false });
  if (model.cases.some((id) => !edit.project.cases.get(id)))
    throw new Refusal('A case was deleted while the model was learning. Train again.');
  return edit.add('keptModels', { ...model, time: edit.world.now() }).id;
}

/** Its predictions go with it. Labels that people gave stay. */
export function deleteKeptModel(edit: Edit, { model }: { model: string }): void {
  edit.describe('Delete a kept model');
  for (const kind of ['predictions', 'blindCases'] as const)
    for (const { id } of edit.project[kind].by('model', model)) edit.remove(kind, id);
  edit.remove('thresholds', model);
  edit.remove('keptModels', model);
}
