import { proportionInterval } from '../../math/intervals.ts';
import { classesOf, orderedCases, orderedRaters } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { numberUnits } from '../classify/units.ts';
import {
  cohensKappa,
  fleissKappa,
  gwetsAc1,
  krippendorffsAlpha,
  type Pattern,
} from './coefficients.ts';
import { estimates } from './estimate.ts';

/** Every two of the items, each pair once. */
function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}

/** The cases that two raters or more have labelled, with each rater's class as a position, or −1. */
function sharedAnswers(project: Project, set: string): { record: Case; answers: number[] }[] {
  const raters = orderedRaters(project);
  const classes = classesOf(project, set).map(({ id }) => id);
  return orderedCases(project).flatMap((record) => {
    const labels = project.labels.by('case', record.id).filter((label) => label.set === set);
    if (labels.length < 2) return [];
    const answers = raters.map(({ id }) =>
      classes.indexOf(labels.find(({ rater }) => rater === id)?.class ?? ''),
    );
    return [{ record, answers }];
  });
}

function isUnanimous(answers: number[]): boolean {
  return new Set(answers.filter((answer) => answer >= 0)).size === 1;
}

/** Agreement on the raters' own labels; settling changes none of it. Null when no case has two. */
export const labelAgreement = derived(
  ['labels', 'classes', 'raters', 'cases'],
  (project, { set }: { set: string }) => {
    const shared = sharedAnswers(project, set);
    if (shared.length === 0) return null;
    const raters = orderedRaters(project);
    const pairs = pairsOf([...raters.keys()]).filter((pair) =>
      shared.some(({ answers }) => pair.every((rater) => answers[rater] >= 0)),
    );
    const measures = [
      ...pairs.map((pair) => ({
        measure: 'cohen' as const,
        raters: pair.map((rater) => raters[rater].name),
        of: cohensKappa(...pair),
      })),
      { measure: 'fleiss' as const, raters: [], of: fleissKappa },
      { measure: 'alpha' as const, raters: [], of: krippendorffsAlpha },
      { measure: 'ac1' as const, raters: [], of: gwetsAc1 },
    ];

    // Few patterns of answers occur, so a draw costs one pass over the cases.
    const patternOf = numberUnits(shared.map(({ answers }) => answers.join()));
    const patterns: Pattern[] = [];
    shared.forEach(({ answers }, row) => (patterns[patternOf[row]] ??= { answers, cases: 0 }));
    const units = numberUnits(shared.map(({ record }) => record.unit));
    const classCount = project.classes.count('set', set);
    const figures = estimates(units, (weights) => {
      for (const pattern of patterns) pattern.cases = 0;
      for (let row = 0; row < weights.length; row++) patterns[patternOf[row]].cases += weights[row];
      return measures.map(({ of }) => of(patterns, classCount));
    });

    const hits = Float64Array.from(shared, ({ answers }) => Number(isUnanimous(answers)));
    return {
      cases: shared.length,
      agreed: hits.filter(Boolean).length,
      interval: proportionInterval(hits, units, 1),
      measures: measures.map(({ measure, raters: names }, index) => ({
        measure,
        raters: names,
        ...figures[index],
      })),
    };
  },
);
