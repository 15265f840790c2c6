/** What the rater who works in this copy has said of a case. Other raters' answers stay out of sight. */
import { aboutOf, type Project } from './project.ts';
import type { Case } from './records/cases.ts';
import { keyOf } from './records/kind.ts';
import type { Reading, Tag } from './records/tags.ts';
import { currentTags } from './settled.ts';
import type { Span } from '../text/tokens.ts';

/** In reading order. */
export function ownTags(project: Project, record: Case): Tag[] {
  const { rater } = aboutOf(project);
  return currentTags(project, record).filter((tag) => tag.rater === rater);
}

/** Tags on an earlier version of the text, whose words could not be followed into the current one. */
export function ownTagsToReview(project: Project, { id, text }: Case): Tag[] {
  const { rater } = aboutOf(project);
  return project.tags.by('case', id).filter((tag) => tag.rater === rater && tag.text !== text);
}

export function ownRejections(project: Project, { id, text }: Case): Span[] {
  const { rater } = aboutOf(project);
  return project.rejections
    .by('case', id)
    .filter((rejection) => rejection.rater === rater && rejection.text === text)
    .map(({ start, end }) => ({ start, end }));
}

export function ownReading(project: Project, { id }: Case): Reading | undefined {
  return project.readings.get(keyOf(id, aboutOf(project).rater));
}

/** The class given in each label set that has been answered. */
export function ownLabels(project: Project, { id }: Case): Record<string, string | undefined> {
  const { rater } = aboutOf(project);
  const labels = project.labels.by('case', id).filter((label) => label.rater === rater);
  return Object.fromEntries(labels.map((label) => [label.set, label.class]));
}
