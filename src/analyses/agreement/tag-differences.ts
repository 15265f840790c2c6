import { inOrder } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { Tag } from '../../project/records/tags.ts';
import { currentTags } from '../../project/settled.ts';
import type { Span } from '../../text/tokens.ts';

/** The tags of each rater who has read the case: who has tagged it, or marked it done with no tag. */
export function tagsByReader(project: Project, record: Case): Map<string, Tag[]> {
  const byReader = new Map<string, Tag[]>();
  if (record.text === null) return byReader;
  for (const { rater, status } of project.readings.by('case', record.id))
    if (status === 'done') byReader.set(rater, []);
  for (const tag of currentTags(project, record))
    if (!byReader.get(tag.rater)?.push(tag)) byReader.set(tag.rater, [tag]);
  return byReader;
}

/** A stretch of text that overlapping tags cover, and each reader's tags there. One reader's version will count. */
export interface Stretch extends Span {
  versions: { rater: string; tags: Tag[] }[];
  isAgreed: boolean;
}

/** None unless two raters have read the case. */
export function stretchesOf(project: Project, record: Case): Stretch[] {
  const byReader = tagsByReader(project, record);
  if (byReader.size < 2) return [];
  const readers = inOrder([...byReader.keys()].map((id) => project.raters.require(id)));
  const runs: (Span & { tags: Tag[] })[] = [];
  for (const tag of currentTags(project, record)) {
    const run = runs.at(-1);
    if (run && tag.start < run.end)
      Object.assign(run, { end: Math.max(run.end, tag.end) }).tags.push(tag);
    else runs.push({ start: tag.start, end: tag.end, tags: [tag] });
  }
  return runs.map(({ start, end, tags }) => {
    const versions = readers.map(({ id }) => ({
      rater: id,
      tags: tags.filter(({ rater }) => rater === id),
    }));
    const spelt = versions.map((version) =>
      version.tags
        .map((tag) => `${tag.start} ${tag.end} ${tag.group}`)
        .sort()
        .join(),
    );
    return { start, end, versions, isAgreed: new Set(spelt).size === 1 };
  });
}
