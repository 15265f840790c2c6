import { Refusal } from '../../refusal.ts';
import { quoted } from '../../wording.ts';
import { textOf } from '../case-values.ts';
import type { Edit } from '../edit.ts';
import type { Case } from '../records/cases.ts';
import type { Tag } from '../records/tags.ts';

export type NewTag = Pick<Tag, 'start' | 'end' | 'group' | 'origin'> & { rater?: string };

/** Adds a tag to the case's current text. Every tag is made here, so every quote is the text's slice. */
export function putTag(
  edit: Edit,
  record: Case,
  { start, end, group, origin, rater = edit.rater }: NewTag,
): Tag {
  const content = textOf(edit.project, record);
  if (record.text === null || !(start >= 0 && start < end && end <= content.length)) {
    throw new Refusal(
      `A tag at ${start}–${end} lies outside the text of case ${quoted(record.name)}. Check its offsets.`,
    );
  }
  if (group !== null) edit.project.groups.require(group);
  const quote = content.slice(start, end);
  return edit.add('tags', {
    case: record.id,
    text: record.text,
    start,
    end,
    quote,
    group,
    rater,
    origin,
  });
}
