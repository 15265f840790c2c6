import { toCategory, type Column } from '../table/table.ts';
import { findNamed } from './names.ts';
import { orderedLabelSets } from './order.ts';
import type { Project } from './project.ts';
import type { Case } from './records/cases.ts';
import type { Kind } from './schema.ts';
import { LABEL_KINDS, settledClass } from './settled.ts';

export const LABEL_COLUMN_KINDS: Kind[] = [...LABEL_KINDS, 'labelSets', 'classes', 'fields'];

/** Those that can stand beside the fields, whose names come first. */
export function setsBesideFields(project: Project, except?: string) {
  return orderedLabelSets(project).filter(
    ({ id, name }) => id !== except && !findNamed(project.fields.values(), name),
  );
}

/** Label sets as categories, since a column such as “Triage class” is imported as one. */
export function labelColumns(project: Project, cases: readonly Case[], except?: string): Column[] {
  return setsBesideFields(project, except).map(({ id: set, name }) => {
    const values = cases.map(({ id }) => {
      const label = settledClass(project, id, set);
      return typeof label === 'string' ? project.classes.require(label).name : null;
    });
    return toCategory({ type: 'text', name, values });
  });
}
