import { textOf } from '../../project/case-values.ts';
import { orderedGroups } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { settledTags } from '../../project/settled.ts';
import { cellAt } from '../../table/table.ts';
import type { CodedProject } from '../refi-qda/coded-project.ts';
import type { TaggedText } from '../tagged-text.ts';
import { casesTable, groupName } from './project-tables.ts';

/** Keys that tagged formats keep for the case itself. */
const RESERVED = /^(id|text|labels?|entities)$/;

/** Cases with their settled tags, and with their labels and fields as further values. */
export function taggedCases(project: Project, cases: readonly Case[]): TaggedText[] {
  const columns = casesTable(project, cases).columns.filter(
    ({ name }) => name !== 'id' && name !== 'text',
  );
  const keys = columns.map(({ name }) => (RESERVED.test(name) ? `case ${name}` : name));
  return cases.map((record, row) => ({
    id: record.name,
    text: textOf(project, record),
    tags: settledTags(project, record).map(({ start, end, group, rater }) => ({
      start,
      end,
      group: groupName(project, group) ?? '',
      rater: project.raters.require(rater).name,
    })),
    fields: Object.fromEntries(columns.map((column, index) => [keys[index], cellAt(column, row)])),
  }));
}

export function codedProject(project: Project, cases: readonly Case[]): CodedProject {
  const groups = orderedGroups(project).map(({ name, definition, parent }) => ({
    name,
    definition,
    parent: groupName(project, parent) ?? '',
    phrases: [],
  }));
  return { groups, texts: taggedCases(project, cases) };
}
