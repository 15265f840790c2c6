import { expect, test } from 'vitest';
import { readTable } from '../../formats/read-table.ts';
import { withClockTimes } from './clock-times.ts';
import { guessDefinition } from './guess.ts';
import { instantText } from './times.ts';

async function guessed(files) {
  const sources = Object.entries(files).map(async ([name, text]) => {
    const table = await readTable({ name: `${name}.csv`, bytes: new TextEncoder().encode(text) });
    return withClockTimes({ ...table, id: name, name, key: null });
  });
  return guessDefinition(await Promise.all(sources));
}

test('Finnish tables are recognised, with the time of day in its own column', async () => {
  expect(
    await guessed({
      lääkitys:
        'potilas;pvm;klo;lääke;annos\nA;14.1.2021;8:30;x;2,5\nA;15.1.2021;9:00;x;5\nA;16.1.2021;9:00;x;5',
      pakkotoimet: 'potilas;aika\nA;16.1.2021 10:00',
      hoitojaksot: 'potilas;loppupvm;alkupvm;ikä\nA;20.1.2021;13.1.2021;44',
    }),
  ).toMatchObject({
    patients: null,
    stays: {
      table: 'hoitojaksot',
      key: 'potilas',
      admitted: 'alkupvm',
      discharged: 'loppupvm',
      age: 'ikä',
    },
    outcomes: { table: 'pakkotoimet' },
    events: [{ table: 'lääkitys', time: 'pvm + klo', value: 'annos', fallback: 'zero' }],
  });
});

test.each([
  ['klo', '8.30', '14.05', '2021-01-14 08:30'],
  ['Kellonaika', '8.30.00', '14.45.00', '2021-01-14 08:30'],
  ['aika', '8.30', '14.05', undefined],
])(
  'under %s, %s after a date is read as a time of day or left alone',
  async (name, first, second, joined) => {
    const text = `pvm;${name}\n14.1.2021;${first}\n15.1.2021;${second}`;
    const table = await readTable({ name: 'a.csv', bytes: new TextEncoder().encode(text) });
    const sum = withClockTimes(table).columns.find((column) => column.name === `pvm + ${name}`);
    expect(sum && instantText(sum.values[0])).toBe(joined);
  },
);

test('the outcome may be a column of the admissions, as in the paper', async () => {
  const cohort =
    'adm_id,patient_id,admission_timestamp,discharge_timestamp,outcome_timestamp\n1,1,2021-01-01 05:00,2021-01-05 16:00,2021-01-04 16:33';
  expect(await guessed({ cohort })).toMatchObject({
    stays: {
      key: 'patient_id',
      admitted: 'admission_timestamp',
      discharged: 'discharge_timestamp',
    },
    outcomes: { table: 'cohort', time: 'outcome_timestamp' },
  });
});

test('only the ones of a table of zeros and ones are outcomes, and admissions alone are not enough', async () => {
  const stays = 'id,start,end\n1,2021-01-01,2021-01-05';
  const checks = 'id,timestamp,value\n1,2021-01-02,0\n1,2021-01-03,1';
  expect((await guessed({ stays, checks })).outcomes).toMatchObject({
    kind: 'value',
    kinds: ['1'],
  });
  expect(await guessed({ stays })).toBeNull();
});
