import { classesOf, orderedGroups, orderedLabelSets } from './order.ts';
import type { Project } from './project.ts';
import type { Group } from './records/codebook.ts';
import type { LabelClass, LabelSet } from './records/labels.ts';

/** What a case can be tagged and labelled with, in the order shown. */
export interface Codebook {
  groups: (Group & { tags: number })[];
  labelSets: (LabelSet & { classes: (LabelClass & { labels: number })[] })[];
}

export function codebookOf(project: Project): Codebook {
  return {
    groups: orderedGroups(project).map((group) => ({
      ...group,
      tags: project.tags.count('group', group.id),
    })),
    labelSets: orderedLabelSets(project).map((set) => ({
      ...set,
      classes: classesOf(project, set.id).map((record) => ({
        ...record,
        labels: project.labels.count('class', record.id),
      })),
    })),
  };
}
