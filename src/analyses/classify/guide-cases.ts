/** A bounded sample of a project for the model that guides labelling. It knows the current rater's labels alone. */
import { seededRandom, shuffle } from '../../math/random.ts';
import { textOf } from '../../project/case-values.ts';
import { classesOf, orderedCases } from '../../project/order.ts';
import { aboutOf, derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { isRead } from '../../project/settled.ts';
import type { GuideCases } from './guide.ts';
import { comparableText } from './project-dataset.ts';
import { caseInputs } from './project-inputs.ts';

/** Of labelled and of unlabelled cases each. */
const MOST_CASES = 2000;
const MOST_CHARACTERS = 1_500_000;
/** A kind of predictor is used when this share of both has it. */
const NEARLY_ALL = 0.9;

const shuffledCases = derived(['cases'], (project) =>
  shuffle([...orderedCases(project)], seededRandom(1)),
);

/** Out-of-bag cases must be strangers to the trees, so of one unit or one text only the first case is taken. */
function sample(
  project: Project,
  cases: Iterable<Case>,
  isWanted: (record: Case) => boolean,
): Case[] {
  const taken = new Map<string, Case>();
  let characters = 0;
  for (const record of cases) {
    if (taken.size === MOST_CASES || characters > MOST_CHARACTERS) break;
    if (!isWanted(record)) continue;
    const key = record.unit || comparableText(project, record) || record.id;
    if (taken.has(key)) continue;
    taken.set(key, record);
    characters += textOf(project, record).length;
  }
  return [...taken.values()];
}

function predictorsFor(project: Project, samples: Case[][]): string[] {
  const isCommon = (has: (record: Case) => boolean) =>
    samples.every((cases) => cases.filter(has).length >= NEARLY_ALL * cases.length);
  const hasWords = isCommon((record) => textOf(project, record) !== '');
  const hasGroups = project.groups.size > 0 && isCommon((record) => isRead(project, record));
  if (hasWords) return hasGroups ? ['groups', 'words'] : ['words'];
  return project.fields.size > 0 ? ['fields'] : ['words'];
}

/** Cases of a locked test set are neither learned from nor guessed, and those of a blind check are not guessed. */
export function guideCases(
  project: Project,
  { set, current }: { set: string; current: string },
): GuideCases {
  const { rater } = aboutOf(project);
  const classOf = ({ id }: Case) => project.labels.get(keyOf(id, set, rater))?.class;
  const isFree = ({ id }: Case) => !project.lockedCases.get(keyOf(id, set));
  const isBlind = ({ id }: Case) =>
    project.blindCases.by('case', id).some((blind) => blind.set === set);
  const open = project.cases.get(current);
  const cases = open ? [open].concat(shuffledCases(project)) : shuffledCases(project);
  const labelled = sample(
    project,
    cases,
    (record) => classOf(record) !== undefined && isFree(record),
  );
  const unlabelled = sample(
    project,
    cases,
    (record) => classOf(record) === undefined && isFree(record) && !isBlind(record),
  );
  const given = labelled.map(classOf);
  const classes = classesOf(project, set)
    .map(({ id }) => id)
    .filter((id) => given.includes(id));
  const predictors = predictorsFor(project, [labelled, unlabelled]);
  const records = [...labelled, ...unlabelled];
  return {
    cases: records.map(({ id }) => id),
    classes,
    labels: Int32Array.from(given, (id) => classes.indexOf(id!)),
    predictors,
    inputs: caseInputs(project, records, { predictors }),
    current,
  };
}
