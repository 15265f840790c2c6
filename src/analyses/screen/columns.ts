/** What filters and models can read of a project's cases: the fields, and the label sets besides the outcome. */
import { fingerprint } from '../../math/fingerprint.ts';
import { fieldColumn } from '../../project/case-values.ts';
import { LABEL_COLUMN_KINDS, labelColumns } from '../../project/label-columns.ts';
import { orderedCases, orderedFields } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { SET_UP } from '../../project/records/screening.ts';
import type { Table } from '../../table/table.ts';

const otherLabels = (project: Project, cases: readonly Case[]) =>
  labelColumns(project, cases, project.screeningSetUps.get(SET_UP)?.set);

export function caseTable(project: Project, cases: readonly Case[]): Table {
  const fields = orderedFields(project).map((field) => fieldColumn(project, field, cases));
  return { rows: cases.length, columns: [...fields, ...otherLabels(project, cases)] };
}

/** Changes with those label sets, but not with a verdict. */
export const labelStamp = derived([...LABEL_COLUMN_KINDS, 'cases', 'screeningSetUps'], (project) =>
  fingerprint(otherLabels(project, orderedCases(project))),
);

const tableAt = derived(['cases', 'fields', 'chunks'], (project, _stamp: string) =>
  caseTable(project, orderedCases(project)),
);

export const wholeTable = (project: Project) => tableAt(project, labelStamp(project));
