import { expect, test } from 'vitest';
import { fromRows, toDense, toSparse } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import { openGroups } from './groups.ts';

function open(ids, counts, without) {
  const names = ids.map((id) => id.toUpperCase());
  return openGroups(
    { groups: { ids, names, counts: toSparse(fromRows([counts])) } },
    { kind: 'groups', without },
  );
}

test('a fit finds its groups by id, and counts 0 for one that is gone', () => {
  const fitted = open(['fall', 'dose', 'delay'], [1, 2, 3]).fit(range(1));
  const later = open(['new', 'delay', 'fall'], [9, 5, 4]);
  expect([...toDense(later.transform(fitted, range(1))).values]).toEqual([4, 0, 5]);
});

test('leaves out the groups named', () => {
  const groups = open(['fall', 'dose'], [1, 2], ['fall']);
  const fitted = groups.fit(range(1));
  expect(groups.names(fitted)).toEqual(['DOSE']);
  expect([...toDense(groups.transform(fitted, range(1))).values]).toEqual([2]);
});

test('refuses when there is no group to learn from', () => {
  expect(() => openGroups({}, { kind: 'groups' })).toThrow('no grouped phrases');
  expect(() => open(['fall'], [1], ['fall'])).toThrow('No phrase group is left');
});
