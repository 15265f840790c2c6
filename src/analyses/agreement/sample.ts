/** A blind sample for another rater: cases and the codebook, and nobody's answers. */
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { fieldColumn } from '../../project/case-values.ts';
import { putChunks } from '../../project/commands/cases.ts';
import { putTag } from '../../project/commands/tags.ts';
import type { Edit } from '../../project/edit.ts';
import { orderedCases, orderedFields } from '../../project/order.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import type { Rater } from '../../project/records/raters.ts';
import { isRead } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { linesOf } from '../../text/follow-span.ts';

export interface SampleRequest {
  rater: Rater;
  size: number;
  /** `worked`: cases that are tagged or labelled here. `shared`: cases that another rater has returned. */
  among: 'worked' | 'shared' | 'all';
  /** A field can give an answer away, so fields go only on request. */
  withFields: boolean;
}

function drawCases(source: Project, { rater, size, among }: SampleRequest, seed: number): Case[] {
  const qualifies = {
    all: () => true,
    worked: (record: Case) => source.labels.count('case', record.id) > 0 || isRead(source, record),
    shared: (record: Case) => source.receipts.count('case', record.id) > 0,
  }[among];
  const cases = orderedCases(source).filter(
    (record) => qualifies(record) && !source.receipts.get(keyOf(record.id, rater.id)),
  );
  if (!(Number.isInteger(size) && size > 0))
    throw new Refusal('Give the number of cases as a whole number above 0.');
  if (cases.length === 0)
    throw new Refusal('No such case is left for this rater. Draw from other cases.');
  return shuffle(cases, seededRandom(seed)).slice(0, size);
}

/** Fills an empty project. Records keep their ids, which is how the work merges back. */
export function fillSample(
  edit: Edit,
  { source, ...request }: SampleRequest & { source: Project },
): number {
  edit.describe('Draw a sample', { undoable: false });
  const about = aboutOf(source);
  edit.put('raters', request.rater);
  edit.put('about', {
    ...about,
    name: `${about.name}, sample for ${request.rater.name}`,
    rater: request.rater.id,
  });
  for (const kind of ['groups', 'labelSets', 'classes'] as const)
    for (const record of source[kind].values()) edit.put(kind, record);

  const cases = drawCases(source, request, deriveSeed(0, edit.world.newId()));
  const fields = request.withFields
    ? orderedFields(source).map((field) => edit.put('fields', field))
    : [];
  const columns = fields.map((field) => ({ ...fieldColumn(source, field, cases), name: field.id }));
  const cellsOf = putChunks(edit, columns, cases.length);
  // They stay in the order drawn, as the order of a file can follow its labels.
  cases.forEach((original, position) => {
    const record = edit.put('cases', {
      ...original,
      position,
      unit: null,
      cells: cellsOf(position),
    });
    const text = record.text === null ? null : edit.put('texts', source.texts.require(record.text));
    if (text?.phrasesOnly)
      for (const line of linesOf(text.content))
        putTag(edit, record, { ...line, group: null, origin: 'imported' });
  });
  return cases.length;
}
