import { expect, test } from 'vitest';
import { pickerOptions } from './group-picker-options.ts';

const groups = [
  ['Medication', 'Drugs such as lithium.'],
  ['Antipsychotics', ''],
  ['Psychosis, delusions', ''],
  ['Psychotherapy', ''],
  ['Lääkitys', ''],
].map(([name, definition], position) => ({ id: name, name, definition, position }));

const listed = (typed: string, likeliest: string[] = []) =>
  pickerOptions(groups, likeliest, typed, { create: true, leaveUngrouped: true }).map((option) =>
    option.kind === 'group' ? option.group.name : option.kind,
  );

test('with nothing typed the likeliest come first, and with nothing known Enter picks no group', () => {
  expect(listed('', ['Psychotherapy']).slice(0, 3)).toEqual([
    'Psychotherapy',
    'none',
    'Medication',
  ]);
  expect(listed('')[0]).toBe('none');
});

test('beginnings of words come before letters inside them, the likelier first', () => {
  expect(listed('psy', ['Antipsychotics', 'Psychotherapy'])).toEqual([
    'Psychotherapy',
    'Psychosis, delusions',
    'Antipsychotics',
    'create',
  ]);
  expect(listed('del psy')).toEqual(['Psychosis, delusions', 'create']);
  expect(listed('lithium')).toEqual(['create', 'Medication']);
});

test('a name that exists, however it is typed, cannot be created again', () => {
  expect(listed(' LA\u0308A\u0308KITYS ')).toEqual(['Lääkitys']);
  expect(listed('no group yet')).toEqual(['none']);
});
