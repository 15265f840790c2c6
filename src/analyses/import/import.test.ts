import { describe, expect, test } from 'vitest';
import { casesTable, tagsTable } from '../../formats/export/project-tables.ts';
import { codedProject, taggedCases } from '../../formats/export/tagged-cases.ts';
import { writeTable } from '../../formats/export/write-table.ts';
import { writeRefiQda } from '../../formats/refi-qda/write.ts';
import { writeTaggedJsonl } from '../../formats/tagged-jsonl.ts';
import { readSource } from '../../formats/read-source.ts';
import { textFile } from '../../formats/testing.ts';
import { fieldReader, textOf } from '../../project/case-values.ts';
import { orderedCases, orderedFields, orderedLabelSets } from '../../project/order.ts';
import { currentTags, settledClass } from '../../project/settled.ts';
import { contentsOf, demoEditor, testEditor } from '../../project/testing.ts';
import { importSource } from './apply.ts';
import { guessLanguage } from './guess-language.ts';
import { previewImport } from './preview.ts';

const sourceOf = (file) => readSource([typeof file === 'string' ? textFile(file) : file].flat());
const jsonl = (...records) =>
  textFile(records.map((record) => JSON.stringify(record)).join('\n'), 'a.jsonl');

async function imported(file, choices = {}, editor = testEditor()) {
  editor.run(importSource, { source: await sourceOf(file), choices });
  return editor;
}

async function preview(file, choices = {}, editor = testEditor()) {
  return previewImport(editor.project, await sourceOf(file), choices);
}

function casesOf({ project }) {
  return orderedCases(project).map((record) => ({
    name: record.name,
    text: textOf(project, record),
    date: record.date,
    unit: record.unit,
    tags: currentTags(project, record).map(({ start, quote, group }) => [
      start,
      quote,
      project.groups.get(group)?.name ?? null,
    ]),
    ...Object.fromEntries(
      orderedFields(project).map(({ id, name }) => [name, fieldReader(project, id)(record)]),
    ),
    ...Object.fromEntries(
      orderedLabelSets(project).map(({ id, name }) => [
        name,
        project.classes.get(settledClass(project, record.id, id))?.name ?? null,
      ]),
    ),
  }));
}

const CLAIMS = `id,text,Decision,date,age,patient
0071,Fell on the ward at night,Accepted,2015-01-23,34,P1
71,Wrong dose was given,declined,2015-02-03,,p1
72,Felt unsafe,accepted ,,999,P2
`;

describe('a first import', () => {
  test('gives cases their text, label, date, unit and fields, in one undo step', async () => {
    const editor = testEditor();
    const before = contentsOf(editor.project);
    await imported(CLAIMS, { missing: [{ code: '999' }], language: 'fi' }, editor);
    expect(casesOf(editor)).toMatchObject([
      {
        name: '0071',
        text: 'Fell on the ward at night',
        Decision: 'Accepted',
        date: '2015-01-23',
        age: 34,
        unit: 'P1',
      },
      { name: '71', Decision: 'declined', age: null, unit: 'P1' },
      { name: '72', Decision: 'Accepted', date: null, age: null, unit: 'P2' },
    ]);
    expect([...editor.project.about.values()][0].language).toBe('fi');
    expect(editor.undo()).toBe('Import');
    expect(contentsOf(editor.project)).toEqual(before);
  });

  test.each([
    [
      'Diaarinumero;Lausunto;Ratkaisu;Saapumispäivä;Sukupuoli\nA/1;Potilas kaatui;Korvattu;3.2.2021;M',
      'id text label date field',
    ],
    [
      'Ref,Born,What happened,Kind,Sex\nC-1,x,The patient fell on the ward,a,M\nC-2,x,The wrong dose was given,b,F',
      'id field text label field',
    ],
    [
      'patient_id,claim_id,date of birth,seen,text\n1,5,1950-01-01,2020-01-01,a',
      'unit id field date text',
    ],
    [
      'case,phrase,group,start,end,rater,origin\n1,fell,Fall,0,4,A,typed',
      'id phrase group start ignore rater ignore',
    ],
    ['id,phrase,class,remark,empty\n1,fell,A,x,\n1,hurt,A,y,', 'id phrase label ignore ignore'],
  ])('guesses the roles of %j', async (file, roles) => {
    expect((await preview(file)).columns.map(({ role }) => role).join(' ')).toBe(roles);
  });

  test.each([
    ['fi', 'lääkitys viivästyi'],
    ['sv', 'Patienten föll och fick inte hjälp'],
    ['en', 'The patient fell'],
    ['en', ''],
  ])('guesses %s for %j', (language, text) => {
    expect(guessLanguage([text, null])).toBe(language);
  });

  test('a chosen role is taken from the column that had it', async () => {
    const { columns } = await preview(CLAIMS, { roles: [{ column: 'patient', role: 'text' }] });
    expect(columns.map(({ role }) => role)).toEqual([
      'id',
      'field',
      'label',
      'date',
      'field',
      'text',
    ]);
  });

  test('cases with no id are numbered past those of the project, and repeated texts are pointed out', async () => {
    const editor = await imported('id,text\n2,Fell');
    expect((await preview('text\nFell\nCalm', {}, editor)).notes[1]).toMatch(/already has 1 text/);
    await imported('text\nFell\nCalm', {}, editor);
    expect(casesOf(editor).map(({ name }) => name)).toEqual(['2', '3', '4']);
  });

  test('different cases with one id can be kept apart by numbering them', async () => {
    const file = 'id,text\n1,Fell\n1,Slept';
    expect((await preview(file)).canNumberRepeats).toBe(true);
    expect(casesOf(await imported(file, { numbersRepeats: true })).map(({ name }) => name)).toEqual(
      ['1', '1 (2)'],
    );
  });

  test('a row given twice is one case', async () => {
    expect(casesOf(await imported('id,text\n1,Fell\n1,Fell'))).toHaveLength(1);
  });

  test.each([
    [
      'id,text\n1,Fell\n2,Calm\n1,Slept',
      /“1” is on two different cases: rows 2 and 4 differ in “text”/,
    ],
    ['id,phrase,label\n1,fell,A\n1,hurt,B', /rows 2 and 3 differ in “label”/],
    ['id,text\n1,Fell\n,Calm', /Row 3 has no id/],
    ['id,label\n1,A\n2,B', /No column is usable/],
    ['id,text\n', /no cases/],
    ['id,text,phrase\n1,Fell on the ward,war', /“war” in row 2 is not in the text of case “1”/],
  ])('refuses %j and writes nothing', async (file, message) => {
    const editor = testEditor();
    const before = contentsOf(editor.project);
    expect((await preview(file)).problem).toMatch(message);
    await expect(imported(file, {}, editor)).rejects.toThrow(message);
    expect(contentsOf(editor.project)).toEqual(before);
  });

  test('an ambiguous date must be answered, unless its column is left out', async () => {
    const file = 'id,text,date\n1,Fell,03/04/2015';
    await expect(imported(file)).rejects.toThrow(/Say how to read “03\/04\/2015”/);
    expect(casesOf(await imported(file, { dateOrder: 'day-first' }))[0].date).toBe('2015-04-03');
    expect(
      (await preview(file, { roles: [{ column: 'date', role: 'ignore' }] })).questions,
    ).toEqual([]);
  });
});

describe('phrases', () => {
  const PHRASES =
    'id,phrase,group,class\nA1,fell,Fall,X\n,wrong  dose,,\nB2,Fell,,Y\na1,fell,fall,X\nC3,,,Y';

  test('become a tagged line each, and take the group that they have elsewhere', async () => {
    expect(casesOf(await imported(PHRASES))).toMatchObject([
      {
        name: 'A1',
        class: 'X',
        text: 'fell\nwrong  dose\nfell',
        tags: [
          [0, 'fell', 'Fall'],
          [5, 'wrong  dose', null],
          [17, 'fell', 'Fall'],
        ],
      },
      { name: 'B2', class: 'Y', tags: [[0, 'Fell', 'Fall']] },
      { name: 'C3', class: 'Y', text: '', tags: [] },
    ]);
  });

  test('a later list adds only those that a case lacks', async () => {
    const editor = await imported('id,phrase\nB2,unsafe\nB2,fell', {}, await imported(PHRASES));
    expect(casesOf(editor)[1].tags).toEqual([
      [0, 'Fell', 'Fall'],
      [5, 'unsafe', null],
    ]);
    expect((await preview(PHRASES, {}, editor)).changes).toMatchObject({ added: 0, changed: 0 });
  });

  test('for a case with a statement, land on its words', async () => {
    const editor = await imported(
      'id,text\n1,"Unfell, fell, viiva\u0308styi (fell)"\n2,fell and fell',
    );
    await imported('id,phrase,start\n1,Fell,\n1,viivästyi,\n1,fell,\n2,fell,9', {}, editor);
    expect(casesOf(editor).map(({ tags }) => tags.map(([start]) => start))).toEqual([
      [8, 14, 26],
      [9],
    ]);
  });
});

describe('a later import', () => {
  test('of the same file changes nothing', async () => {
    const editor = await imported(CLAIMS);
    await imported(CLAIMS, { replacesTexts: true, replacesValues: true }, editor);
    editor.undo();
    expect(editor.project.cases.size).toBe(0);
  });

  test('joins columns by id, and adds no case unless asked', async () => {
    const [editor, file] = [await imported(CLAIMS), 'id,ward\n71,B\n0071,A\n071,C'];
    expect((await preview(file, {}, editor)).changes).toMatchObject({
      added: 0,
      changed: 2,
      newFields: ['ward'],
      unknown: { first: ['071'] },
    });
    expect(casesOf(await imported(file, {}, editor))).toMatchObject([
      { ward: 'A', age: 34 },
      { ward: 'B' },
      { ward: null },
    ]);
    expect(casesOf(await imported(file, { addsCases: true }, editor))).toHaveLength(4);
  });

  test('matches ids in another letter case, unless that tells two apart', async () => {
    const editor = await imported('id,text\nC-1,Fell\nab,Calm');
    await imported('id,text,n\nc-1,Fell,1\nab,Calm,2\nAB,Slept,3', {}, editor);
    expect(casesOf(editor).map(({ name, n }) => [name, n])).toEqual([
      ['C-1', 1],
      ['ab', 2],
      ['AB', 3],
    ]);
  });

  test('fills gaps, erases nothing, and replaces values only when asked', async () => {
    const [editor, file] = [
      await imported(CLAIMS),
      'id,AGE,decision,ward\n0071,35,Declined,A\n71,50,,B\n72,,ACCEPTED,C',
    ];
    expect((await preview(file, {}, editor)).changes.differingValues.count).toBe(2);
    const valuesOf = () => casesOf(editor).map(({ age, Decision }) => `${age} ${Decision}`);
    await imported(file, {}, editor);
    expect(valuesOf()).toEqual(['34 Accepted', '50 declined', '999 Accepted']);
    await imported(file, { replacesValues: true }, editor);
    expect(valuesOf()).toEqual(['35 declined', '50 declined', '999 Accepted']);
  });

  test('keeps a field of numbers from taking words', async () => {
    const { problem } = await preview('id,age\n71,old', {}, await imported(CLAIMS));
    expect(problem).toMatch(/“age” holds numbers/);
  });

  describe('of a changed text', () => {
    const first = jsonl({
      id: 1,
      text: 'She fell on the ward. Then a wrong dose.',
      label: [
        [4, 8, 'Fall'],
        [29, 39, 'Dose'],
      ],
    });
    const second = jsonl({
      id: 1,
      text: 'Now: She fell on the ward. Then a right dose.',
      label: [
        [0, 3, 'Time'],
        [9, 13, 'Fall'],
      ],
    });

    test('keeps the old text and its tags by default', async () => {
      const editor = await imported(first);
      const before = casesOf(editor);
      expect((await preview(second, {}, editor)).changes.differingTexts.first).toEqual(['1']);
      expect(casesOf(await imported(second, {}, editor))).toEqual(before);
    });

    test('otherwise moves the tags with their words, and leaves the rest for review', async () => {
      const editor = await imported(first);
      const result = editor.run(importSource, {
        source: await sourceOf(second),
        choices: { replacesTexts: true },
      });
      expect(result).toEqual({ added: 0, changed: 1, tagsToReview: 1 });
      expect(casesOf(editor)[0].tags).toEqual([
        [0, 'Now', 'Time'],
        [9, 'fell', 'Fall'],
      ]);
    });
  });
});

describe('tagged text', () => {
  const text = '😟 felt unsafe\r\non the ward';
  const region = (start, end, quote, label = 'Fear') => ({
    start,
    end,
    text: quote,
    labels: [label],
  });
  const task = (...annotations) =>
    textFile(JSON.stringify([{ id: 7, data: { note: text }, annotations }]), 'a.json');
  const by = (rater, ...values) => ({
    completed_by: rater,
    result: values.map((value) => ({ from_name: 'Decision', value })),
  });
  const brat = (lines) => [
    textFile(text, '7.txt'),
    textFile(lines, '7.ann'),
    textFile('[entities]', 'annotation.conf'),
  ];

  test.each([
    ['doccano', jsonl({ id: 7, text, label: [[7, 13, 'Fear']], Comments: [] })],
    [
      'Label Studio',
      task(by(1, region(7, 13, 'unsafe')), { ...by(2, region(2, 6, 'felt')), was_cancelled: true }),
    ],
    ['Label Studio counting UTF-16 units', task(by(1, region(8, 14, 'unsafe')))],
    [
      'Label Studio’s JSON-MIN',
      textFile(
        JSON.stringify([
          { id: 7, text, label: [region(7, 13, 'unsafe')], annotator: 1, annotation_id: 3 },
        ]),
        'a.json',
      ),
    ],
    ['brat', brat('T1\tFear 7 13\tunsafe\r\nA1\tNegated T1\r\n')],
  ])('from %s has its tag on the right words', async (_, file) => {
    const editor = await imported(file);
    expect(casesOf(editor)).toEqual([
      { name: '7', text, date: null, unit: null, tags: [[8, 'unsafe', 'Fear']] },
    ]);
    expect(editor.project.raters.size).toBe(1);
  });

  test('offsets that count CRLF as one are moved to their quote', async () => {
    expect(casesOf(await imported(task(by(1, region(21, 25, 'ward')))))[0].tags).toEqual([
      [23, 'ward', 'Fear'],
    ]);
  });

  test('each fragment of a brat tag is tagged', async () => {
    const [{ tags }] = casesOf(await imported(brat('T1\tFear 2 6;22 26\tfelt ward')));
    expect(tags.map(([, quote]) => quote)).toEqual(['felt', 'ward']);
  });

  test('several raters stay apart, and only an agreed label is taken', async () => {
    const answer = (rater, choice) => by(rater, region(7, 13, 'unsafe'), { choices: [choice] });
    const editor = await imported(task(answer(1, 'Accepted'), answer(2, 'Accepted')));
    expect(new Set([...editor.project.tags.values()].map(({ rater }) => rater)).size).toBe(2);
    expect(casesOf(editor)[0].Decision).toBe('Accepted');
    expect((await preview(task(answer(1, 'Accepted'), answer(2, 'Declined')))).notes[0]).toMatch(
      /1 label on which/,
    );
  });

  test.each([
    [
      task(by(1, region(2, 6, 'unsafe'))),
      /Record 1 of a.json tags “unsafe” at 2–6, but the text there is “felt”/,
    ],
    [brat('T1\tFear 2 6\tunsafe'), /Line 1 of 7.ann tags “unsafe”/],
    [brat('').slice(1), /Choose 7.txt with it/],
  ])('is refused when its words cannot be verified (%#)', async (file, message) => {
    await expect(sourceOf(file)).rejects.toThrow(message);
  });
});

describe('the project’s own exports', () => {
  const demo = demoEditor();
  const cases = orderedCases(demo.project);
  const file = (name, bytes) => ({ name, bytes });
  const csv = async (table) =>
    file('a.csv', new Uint8Array(await (await writeTable(table, 'semicolon')).arrayBuffer()));

  test.each([
    [
      'JSONL',
      async () => [textFile(writeTaggedJsonl(taggedCases(demo.project, cases)), 'a.jsonl')],
    ],
    [
      'REFI-QDA',
      async () => [file('a.qdpx', writeRefiQda(codedProject(demo.project, cases), 'Demo', 1))],
    ],
    [
      'CSV of cases and of tags',
      () =>
        Promise.all([casesTable, tagsTable].map((tableOf) => csv(tableOf(demo.project, cases)))),
    ],
  ])('come back from %s as they were', async (_, exported) => {
    const editor = testEditor();
    for (const each of await exported()) await imported(each, {}, editor);
    expect(casesOf(editor)).toEqual(casesOf(demo));
    expect(editor.project.labelSets.size).toBe(2);
  });
});
