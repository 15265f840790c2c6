/** What a project offers to screening: outcomes, dates and predictors. */
import { classesOf, orderedCases, orderedFields, orderedLabelSets } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import { compareCells } from '../../table/compare.ts';
import { toCategory, type ColumnType } from '../../table/table.ts';
import { labelStamp, wholeTable } from './columns.ts';
import { yearIn } from './registry.ts';
import { setUpOf } from './set-up.ts';

const MOST_VALUES = 200;
const MOST_OUTCOME_CLASSES = 10;

export interface FieldOffer {
  name: string;
  type: ColumnType;
  /** Its different values in order, unless there are too many to choose from. */
  values: string[];
  filled: number;
  isLabelSet: boolean;
  /** Most of its values are dates or years. */
  holdsYears: boolean;
}

export interface OutcomeOffer {
  /** A label set's id, or a field's. */
  id: string;
  name: string;
  isField: boolean;
  classes: { name: string; cases: number }[];
}

const surveyFields = derived(['cases', 'fields', 'chunks'], (project, _stamp: string) =>
  wholeTable(project).columns.map((column, at) => {
    const { levels, codes } = toCategory(column);
    const classes = levels.map((name) => ({ name, cases: 0 }));
    for (const code of codes) if (code >= 0) classes[code].cases++;
    const total = (some: typeof classes) => some.reduce((sum, { cases }) => sum + cases, 0);
    const few =
      classes.length > MOST_VALUES ? [] : classes.toSorted((a, b) => compareCells(a.name, b.name));
    const offer: FieldOffer = {
      name: column.name,
      type: column.type,
      values: few.map(({ name }) => name),
      filled: total(classes),
      isLabelSet: at >= project.fields.size,
      holdsYears: total(classes.filter(({ name }) => yearIn(name) !== null)) > total(classes) / 2,
    };
    return { id: orderedFields(project).at(at)?.id, offer, classes: few };
  }),
);

export function screeningOffer(project: Project) {
  const fields = surveyFields(project, labelStamp(project));
  const sets = orderedLabelSets(project).map(({ id, name }): OutcomeOffer => ({
    id,
    name,
    isField: false,
    classes: classesOf(project, id).map((one) => ({
      name: one.name,
      cases: project.labels.count('class', one.id),
    })),
  }));
  const outcomeFields = fields.flatMap(({ id, offer, classes }): OutcomeOffer[] =>
    id && !offer.holdsYears && classes.length > 1 && classes.length <= MOST_OUTCOME_CLASSES
      ? [{ id, name: offer.name, isField: true, classes }]
      : [],
  );
  const setUp = setUpOf(project);
  return {
    cases: project.cases.size,
    hasDates: orderedCases(project).some(({ date }) => date !== null),
    fields: fields.map(({ offer }) => offer),
    outcomes: [...sets.filter(({ classes }) => classes.length > 1), ...outcomeFields],
    setUp: setUp && {
      ...setUp,
      outcome: project.labelSets.require(setUp.set).name,
      eventName: project.classes.require(setUp.event).name,
    },
  };
}
