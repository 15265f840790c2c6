/** A kept model at work on new cases. It needs nothing of the project, so it runs on the pool. */
import { rowOf, toSparse, zeros } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { caseExplainer } from '../../ml/explain/case.ts';
import { predictPipeline } from '../../ml/pipeline.ts';
import type { Project } from '../../project/project.ts';
import {
  LACKS,
  type KeptModel,
  type Remark,
  type StoredPrediction,
} from '../../project/records/kept-models.ts';
import { cellAt } from '../../table/table.ts';
import { isNegated } from '../../text/negation.ts';
import { longestMatches, PhraseMatcher } from '../../text/phrase-matcher.ts';
import { featurisers } from '../classify/featurisers.ts';
import type { CaseInputs } from '../classify/inputs.ts';
import { readsText } from '../classify/project-inputs.ts';
import { placeReasons, type PlacedReason } from '../classify/runs/reason-spans.ts';
import type { NewCase, NewCases } from './new-cases.ts';

export type Classifier = Omit<KeptModel, 'cases' | 'heldOut'>;
export type Classified = Omit<StoredPrediction, 'id' | 'model' | 'time'>;
type Tags = NonNullable<NewCase['tags']>;

export function classifierOf(project: Project, { model }: { model: string }): Classifier {
  const { cases: _cases, heldOut: _heldOut, ...classifier } = project.keptModels.require(model);
  return classifier;
}

const readsGroups = ({ selection }: Classifier) => selection.predictors.includes('groups');

/** Finds the model's own phrases, in any inflection, in a text that nobody has tagged. */
function phraseFinder({ language, phrases, groups }: Classifier): (text: string) => Tags {
  const matcher = new PhraseMatcher<number>(language);
  for (const [phrase, [group]] of phrases) matcher.add(phrase, groups.ids.indexOf(group));
  return (text) =>
    longestMatches(matcher.find(text)).map(({ start, end, values }) => ({
      start,
      end,
      group: values[0],
    }));
}

function tagsOf(model: Classifier, cases: NewCase[]): Tags[] {
  if (!readsGroups(model)) return cases.map(() => []);
  const { selection, groups, language } = model;
  let find: ReturnType<typeof phraseFinder> | undefined;
  return cases.map(({ text, tags }) =>
    (tags ?? (find ??= phraseFinder(model))(text)).map((tag) =>
      selection.negatedApart && tag.group >= 0 && isNegated(text, tag, language)
        ? { ...tag, group: tag.group + groups.ids.length / 2 }
        : tag,
    ),
  );
}

function inputsOf(model: Classifier, { cases, fields }: NewCases) {
  const tags = tagsOf(model, cases);
  const counts = zeros(cases.length, model.groups.ids.length);
  tags.forEach((ofCase, row) => {
    for (const { group } of ofCase) if (group >= 0) rowOf(counts, row)[group]++;
  });
  return {
    language: model.language,
    texts: readsText(model.selection) ? cases.map(({ text }) => text) : undefined,
    tags,
    groups: { ...model.groups, counts: toSparse(counts) },
    fields,
    codes: cases.map(({ codes }) => codes ?? []),
  } satisfies CaseInputs;
}

function remarkOn(model: Classifier, given: NewCases, row: number, read: Tags): Remark | null {
  const { text, tags, codes, isFiltered } = given.cases[row];
  const { selection, plan } = model;
  if (readsText(selection) && !/\S/.test(text)) return 'noText';
  if (selection.predictors.includes('codes') && !codes) return 'uncoded';
  if (readsGroups(model) && read.every(({ group }) => group < 0)) {
    if (!tags) return 'untagged';
    if (tags.length > 0) return 'ungrouped';
  }
  const unused = plan.predictors.find(({ kind }) => kind === 'fields')?.without ?? [];
  const fields = given.fields.filter(({ name }) => !unused.includes(name));
  if (fields.length > 0 && fields.every((column) => cellAt(column, row) === null))
    return selection.predictors.length === 1 ? 'noFields' : 'emptyFields';
  if (readsGroups(model) && !tags) return 'foundPhrases';
  return isFiltered ? 'phraseCount' : null;
}

/** A case that lacks the model's predictors gets a remark in place of an answer. */
export function classifyCases(model: Classifier, given: NewCases): Classified[] {
  const inputs = inputsOf(model, given);
  const remarks = given.cases.map((_, row) => remarkOn(model, given, row, inputs.tags[row]));
  const rows = range(remarks.length).filter((row) => !LACKS.some((lack) => lack === remarks[row]));
  const results = given.cases.map(({ id, stamp }, row): Classified => ({
    case: id,
    stamp,
    remark: remarks[row],
    predicted: null,
    probabilities: [],
  }));
  if (rows.length === 0) return results;
  const answers = predictPipeline(model.pipeline, openInputs(inputs, featurisers), rows);
  rows.forEach((row, index) => {
    results[row].predicted = answers.predicted[index];
    results[row].probabilities = [...rowOf(answers.probabilities, index)];
  });
  return results;
}

/** For the first of the given cases. */
export function newCaseReasons(model: Classifier, given: NewCases): PlacedReason[] {
  const inputs = inputsOf(model, given);
  const explain = caseExplainer(model.pipeline, openInputs(inputs, featurisers), model.neutral);
  return placeReasons(explain(0), inputs, 0);
}
