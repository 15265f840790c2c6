/** Takes a rater's work from a returned sample. It touches nobody else's, and a second merge changes nothing. */
import { deriveSeed } from '../../math/random.ts';
import { textOf } from '../../project/case-values.ts';
import { addRater } from '../../project/commands/raters.ts';
import { putTag } from '../../project/commands/tags.ts';
import type { Edit } from '../../project/edit.ts';
import { findNamed } from '../../project/names.ts';
import { inOrder } from '../../project/order.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { currentTags } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { followLines, followWords, type Follower } from '../../text/follow-span.ts';
import { linedUpClass, linedUpGroup } from './line-up.ts';

export interface MergeAccount {
  rater: string;
  /** Cases whose work was taken, had been taken before, or that the rater has not begun. */
  merged: number;
  unchanged: number;
  untouched: number;
  /** Cases that this project does not have. */
  unknown: number;
  /** Labels whose class has been deleted, and tags whose words have been changed, in the meantime. */
  lostLabels: number;
  lostTags: number;
}

function workOn(sample: Project, record: Case, rater: string) {
  const reading = sample.readings.get(keyOf(record.id, rater));
  const labels = sample.labels
    .by('case', record.id)
    .filter((label) => label.rater === rater)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const own = currentTags(sample, record).filter((tag) => tag.rater === rater);
  // A list of phrases arrives tagged and ungrouped, which is nobody's work yet.
  const isAsSent =
    reading?.status !== 'done' &&
    own.every(({ group, origin }) => group === null && origin === 'imported');
  const tags = isAsSent ? [] : own;
  const digest = deriveSeed(0, JSON.stringify([reading, labels, tags]));
  return { reading, labels, tags, digest, isEmpty: !reading && labels.length + tags.length === 0 };
}

type Work = ReturnType<typeof workOn>;

function mergeLabels(
  edit: Edit,
  sample: Project,
  record: Case,
  rater: string,
  { labels }: Work,
): number {
  const { project } = edit;
  const linedUp = labels.flatMap((label) => {
    const chosen = linedUpClass(edit, sample, label.class);
    const set = chosen && project.classes.require(chosen).set;
    return set ? [{ ...label, id: keyOf(record.id, set, rater), set, class: chosen }] : [];
  });
  const earlier = project.labels.by('case', record.id).filter((label) => label.rater === rater);
  for (const { id, set } of [...earlier, ...linedUp]) {
    const label = linedUp.find((other) => other.id === id);
    if (label?.class === project.labels.get(id)?.class) continue;
    edit.remove('settledLabels', keyOf(record.id, set));
    if (label) edit.put('labels', label);
    else edit.remove('labels', id);
  }
  return labels.length - linedUp.length;
}

function followerOf(sample: Project, theirs: Case, project: Project, ours: Case): Follower {
  if (theirs.text === ours.text) return (span) => span;
  const areLists =
    sample.texts.get(theirs.text ?? '')?.phrasesOnly &&
    project.texts.get(ours.text ?? '')?.phrasesOnly;
  return (areLists ? followLines : followWords)(textOf(sample, theirs), textOf(project, ours));
}

/** A tag that is as it was keeps its record, so that a settlement which names it stands. */
function mergeTags(
  edit: Edit,
  sample: Project,
  record: Case,
  rater: string,
  { tags }: Work,
): number {
  const { project } = edit;
  const follow = followerOf(sample, sample.cases.require(record.id), project, record);
  const keyOfTag = ({ start, end }: { start: number; end: number }, group: string | null) =>
    `${start} ${end} ${group}`;
  const wanted = new Map<string, Parameters<typeof putTag>[2]>();
  let lost = 0;
  for (const tag of tags) {
    const span = follow(tag);
    const group = tag.group && linedUpGroup(edit, sample, tag.group);
    if (span)
      wanted.set(keyOfTag(span, group), { ...tag, start: span.start, end: span.end, group });
    else lost++;
  }
  for (const tag of project.tags.by('case', record.id)) {
    if (tag.rater !== rater) continue;
    if (tag.text !== record.text || !wanted.delete(keyOfTag(tag, tag.group)))
      edit.remove('tags', tag.id);
  }
  for (const tag of wanted.values()) putTag(edit, record, tag);
  return lost;
}

export function mergeSample(edit: Edit, { sample }: { sample: Project }): MergeAccount {
  edit.describe('Merge a rater’s file');
  const { project } = edit;
  const { id: rater, name } = sample.raters.require(aboutOf(sample).rater);
  if (rater === edit.rater) {
    throw new Refusal(
      'This file is a copy of your own project. Choose the sample that the other rater saved and sent back.',
    );
  }
  if (![...sample.cases.values()].some(({ id }) => project.cases.get(id))) {
    throw new Refusal(
      'None of this file’s cases is in the open project. Open the project that the sample was drawn from.',
    );
  }
  addRater(edit, {
    id: rater,
    name: findNamed(project.raters.values(), name) ? `${name} (${project.raters.size + 1})` : name,
  });

  const trail = inOrder(sample.audit.values());
  // Undo adds to the trail too, so its length tells two saves of one sample apart whatever the clocks say.
  const origin = { sample: trail[0].id, edits: trail.length };
  const account = {
    rater: project.raters.require(rater).name,
    merged: 0,
    unchanged: 0,
    untouched: 0,
    unknown: 0,
    lostLabels: 0,
    lostTags: 0,
  };
  const time = trail.at(-1)!.time;
  for (const theirs of sample.cases.values()) {
    const record = project.cases.get(theirs.id);
    const id = keyOf(theirs.id, rater);
    const receipt = project.receipts.get(id);
    const work = workOn(sample, theirs, rater);
    const isSameSample = receipt?.sample === origin.sample;
    const isOlder =
      receipt && (isSameSample ? origin.edits <= receipt.edits : time <= receipt.time);
    if (!record) account.unknown++;
    else if (isOlder || receipt?.digest === work.digest) account.unchanged++;
    else if (work.isEmpty && !isSameSample) account.untouched++;
    else {
      account.merged++;
      account.lostLabels += mergeLabels(edit, sample, record, rater, work);
      account.lostTags += mergeTags(edit, sample, record, rater, work);
      if (work.reading) edit.put('readings', work.reading);
      else edit.remove('readings', id);
      edit.put('receipts', { id, case: record.id, rater, ...origin, time, digest: work.digest });
    }
  }
  if (account.merged > 0)
    for (const entry of trail.slice(1)) if (!project.audit.get(entry.id)) edit.put('audit', entry);
  return account;
}
