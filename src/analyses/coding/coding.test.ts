import { describe, expect, test } from 'vitest';
import { readCodedJsonl } from '../../formats/coded-jsonl.ts';
import { finishedCodes } from '../../project/codes.ts';
import { deleteCases, putCase, putChunks } from '../../project/commands/cases.ts';
import {
  confirmCodes,
  importDictionary,
  markCoding,
  rejectCode,
  withdrawCode,
} from '../../project/commands/codes.ts';
import { purgeCases } from '../../project/commands/purge.ts';
import { correctText } from '../../project/commands/texts.ts';
import { contentsOf, emptyEditor, testEditor } from '../../project/testing.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { basisText } from '../trends/presentation.ts';
import { trendsOf } from '../trends/trends.ts';
import { accuracyNotes, casesToCheck, checkCoding, saveCodingCheck } from './accuracy.ts';
import { codeRows, codesOfCase } from './case-codes.ts';
import { addCodingDemo } from './demo.ts';
import { codedJsonl, codesTable } from './export-codes.ts';
import {
  codeColumns,
  importCodeColumns,
  importCodedTexts,
  previewCodeColumns,
  previewCodedTexts,
} from './import-codes.ts';
import { CodeLessonBook } from './lessons.ts';
import { suggestForProject } from './testing.ts';
import { doubtOf, saveCodeSuggestions, waitingForCodes } from './whole-project.ts';
import { codeListPage, codingOverview } from './worklist.ts';

const TEXT = 'She came in with severe depression and poor sleep last week.';

function withCases(...contents) {
  const editor = testEditor();
  const cases = contents.map((content, position) =>
    editor.run(putCase, { name: `C${position}`, position, content }),
  );
  editor.run(importDictionary, { name: 'terms', codes: ['F32.2'], terms: ['Severe depression'] });
  return { editor, project: editor.project, cases };
}

function confirm(editor, { id, text }, code, more = {}, spans = []) {
  const given = { case: id, text, origin: 'accepted', sawSuggestions: true, ...more };
  editor.run(confirmCodes, { ...given, codes: [{ code, spans }] });
}

function demo() {
  const editor = emptyEditor('id');
  editor.run(addCodingDemo, undefined);
  return editor;
}

describe('decisions', () => {
  test('a case has codes, or none, only once its coding is finished', () => {
    const { editor, project, cases } = withCases(TEXT, 'Well.');
    confirm(editor, cases[0], 'f322');
    expect(cases.map(({ id }) => finishedCodes(project, id))).toEqual([null, null]);
    for (const { id } of cases) editor.run(markCoding, { case: id, isFinished: true });
    expect(cases.map(({ id }) => finishedCodes(project, id))).toEqual([['F32.2'], []]);
  });

  test('the later decision on a code stands, and each is undone', () => {
    const { editor, project, cases } = withCases(TEXT);
    const [before, code] = [contentsOf(project), { case: cases[0].id, code: 'F32.2' }];
    confirm(editor, cases[0], 'F32.2');
    editor.run(rejectCode, code);
    expect(project.codings.get(code.case)).toMatchObject({ confirmed: [], rejected: ['F32.2'] });
    confirm(editor, cases[0], 'F32.2', { sparesRejected: true });
    expect(project.codings.get(code.case).confirmed).toEqual([]);
    editor.run(withdrawCode, code);
    expect(project.codings.size).toBe(0);
    editor.undo();
    editor.undo();
    expect(project.codings.get(code.case).confirmed).toHaveLength(1);
    editor.undo();
    expect(contentsOf(project)).toEqual(before);
  });

  test('a malformed code, words outside the text and an empty dictionary are refused', () => {
    const { editor, cases } = withCases(TEXT);
    expect(() => confirm(editor, cases[0], 'sad')).toThrow('not an ICD-10 code');
    expect(() => confirm(editor, cases[0], 'F32', {}, [{ start: 0, end: 999 }])).toThrow('outside');
    expect(() => editor.run(importDictionary, { name: 'x', codes: [], terms: [] })).toThrow(
      'empty',
    );
  });

  test('replacing the dictionary keeps confirmed codes, in one undo step', () => {
    const { editor, project, cases } = withCases(TEXT);
    confirm(editor, cases[0], 'F32.2');
    editor.run(importDictionary, { name: 'other', codes: ['I10'], terms: ['Hypertension'] });
    const shown = () => codesOfCase(project, cases[0]).confirmed;
    expect(shown()).toMatchObject([{ code: 'F32.2', title: 'Not in the dictionary' }]);
    editor.undo();
    expect(shown()).toMatchObject([{ code: 'F32.2', title: 'Severe depression' }]);
  });

  test('a decision moves no suggested row', () => {
    const { editor, project, cases } = withCases(TEXT);
    const candidates = ['F32.2', 'F51.0', 'I10'].map((code) => ({ code, title: '', spans: [] }));
    editor.run(rejectCode, { case: cases[0].id, code: 'F32.2' });
    confirm(editor, cases[0], 'I10');
    const rows = codeRows(codesOfCase(project, cases[0]), candidates);
    expect(rows.map(({ code, decision }) => [code, decision])).toEqual([
      ['F32.2', 'rejected'],
      ['F51.0', null],
      ['I10', 'confirmed'],
    ]);
  });
});

describe('a case that changes', () => {
  test('codes follow a corrected text, whose coding is reopened unless only its spacing changed', () => {
    const { editor, project, cases } = withCases(TEXT);
    const { id } = cases[0];
    confirm(editor, cases[0], 'F32.2', { finishes: true }, [{ start: 17, end: 34 }]);
    const correct = (content) => {
      editor.run(correctText, { case: id, text: project.cases.get(id).text, content });
      const { status, confirmed } = project.codings.get(id);
      return [status, confirmed[0].spans.map(({ start, end }) => content.slice(start, end))];
    };
    expect(correct(TEXT.replace(' ', '   '))).toEqual(['finished', ['severe depression']]);
    expect(correct(`Today: ${TEXT}`)).toEqual(['reopened', ['severe depression']]);
    expect(correct('She was well.')).toEqual(['reopened', []]);
  });

  test('the coder is taught each change once, and forgets a deleted case', () => {
    const { editor, project, cases } = withCases(TEXT, 'Severe depression.');
    const book = new CodeLessonBook();
    for (const record of cases) confirm(editor, record, 'F32.2');
    expect(book.take(project)).toMatchObject({ start: { language: 'en' }, cases: { length: 2 } });
    expect(book.take(project)).toEqual({ cases: [] });
    editor.run(correctText, { case: cases[0].id, text: cases[0].text, content: 'Low mood.' });
    editor.run(deleteCases, { cases: [cases[1].id] });
    expect(book.take(project).cases).toMatchObject([
      [cases[1].id, null],
      [cases[0].id, { text: 'Low mood.', complete: false }],
    ]);
  });

  test('a purge takes all that was learned, and no other case’s codes', () => {
    const { editor, project, cases } = withCases(...[1, 2, 3, 4, 5, 6].map((end) => TEXT + end));
    for (const record of cases.slice(1)) confirm(editor, record, 'F32.2', { finishes: true });
    suggestForProject(editor);
    editor.run(saveCodingCheck, checkCoding(casesToCheck(project)));
    expect([project.codeSuggestions.size, project.codingChecks.size]).toEqual([1, 1]);
    const [{ id }] = project.codings.values();
    editor.run(purgeCases, { cases: [id] });
    expect([project.codeSuggestions.size, project.codingChecks.size]).toEqual([0, 0]);
    expect([project.codings.size, project.codings.get(id)]).toEqual([4, undefined]);
  });
});

describe('the whole project', () => {
  test('suggestions are no codes, and go out of date with a decision or a new text', () => {
    const { editor, project, cases } = withCases(TEXT, 'Severe depression.', ' ');
    suggestForProject(editor);
    expect(project.codings.size).toBe(0);
    expect(codingOverview(project)).toMatchObject({
      noText: 1,
      waiting: { fresh: 0, outOfDate: 0 },
    });
    confirm(editor, cases[0], 'F51.0');
    const table = codesTable(project);
    const cell = (name) => cellAt(columnNamed(table, name), 0);
    expect([cell('Confirmed codes'), cell('Suggested codes (not confirmed)')]).toEqual([
      'F51.0',
      'F32.2',
    ]);
    editor.run(correctText, { case: cases[1].id, text: cases[1].text, content: 'Well.' });
    expect(waitingForCodes(project)).toEqual({ fresh: [cases[1].id], outOfDate: [cases[0].id] });
  });

  test.each([
    ['logistic', [0.95], [0.1], false],
    ['logistic', [0.7], [], true],
    ['logistic', [0.95], [0.3], true],
    ['logistic', [], [], true],
    ['sum', [0.85], [0.55], false],
    ['sum', [0.85], [0.8], true],
  ])('under %s, giving %j and leaving %j is unsure: %s', (ranking, given, left, isUnsure) => {
    const candidates = [...given, ...left].map((score, at) => ({
      score,
      decided: at < given.length,
    }));
    expect(doubtOf(candidates, ranking) > 0).toBe(isUnsure);
  });

  test('the most doubtful come first, every fifth is a random sure one, and finishing reorders none', () => {
    const { editor, project, cases } = withCases(...Array(60).fill(TEXT));
    const results = cases.map(({ id, text }, at) => {
      return { case: id, text, codes: [], scores: [], doubt: at < 20 ? at + 1 : 0 };
    });
    editor.run(saveCodeSuggestions, { basis: '', results });
    const list = () => codeListPage(project, { list: 'unsure', start: 0, end: 99 }).rows;
    const before = list();
    expect(before.slice(0, 4).map(({ name }) => name)).toEqual(['C19', 'C18', 'C17', 'C16']);
    expect(before.flatMap(({ isDrawn }, at) => (isDrawn ? at : []))).toEqual([4, 9, 14, 19, 24]);
    editor.run(markCoding, { case: before[0].id, isFinished: true });
    expect(list()).toEqual(before.slice(1));
  });

  test('a case is never scored by a coder that learned from it, or from its patient', () => {
    const words = ['zorbitis', 'quaxemia', 'plimosis', 'dravalgia', 'wuncopathy', 'hefluria'];
    const recall = (isOnePatient) => {
      const editor = testEditor();
      for (let position = 0; position < 30; position++) {
        const word = words[position % 6];
        const content = `${word} on day ${position}`;
        const unit = isOnePatient ? word : null;
        const record = editor.run(putCase, { name: `C${position}`, position, content, unit });
        const more = { finishes: true, sawSuggestions: position < 4 };
        confirm(editor, record, `F2${position % 6}`, more, [{ start: 0, end: word.length }]);
      }
      const check = checkCoding(casesToCheck(editor.project));
      expect(accuracyNotes(check)[0]).toContain('4 of the 30 codes were confirmed after');
      return check.metrics.full.recall.value;
    };
    expect(recall(true)).toBe(0);
    expect(recall(false)).toBeGreaterThan(0.8);
    expect(() => casesToCheck(withCases(TEXT).project)).toThrow('at least 5');
  });

  test('equal texts of different patients are counted', () => {
    const editor = testEditor();
    ['a', 'a', 'b', 'b', 'c', 'd'].forEach((word, position) => {
      const given = { name: `C${position}`, position, content: word, unit: `P${position || 1}` };
      confirm(editor, editor.run(putCase, given), 'F20', { finishes: true });
    });
    expect(accuracyNotes(checkCoding(casesToCheck(editor.project))).join()).toContain(
      '2 cases have the same text',
    );
  });

  test('Trends count finished cases, and keep codes out of the place', () => {
    const { trends } = trendsOf(demo().project, { today: '2030-01-01', subject: 'categories' });
    expect(basisText(trends)).toContain('160 coded cases. Left out: 80 not yet coded');
    expect(trends.series.map(({ name }) => name.slice(0, 3))).toContain('F32');
    expect(trends.series.filter(({ id, name }) => id.includes(name.slice(0, 3)))).toEqual([]);
  });
});

describe('codes from elsewhere', () => {
  test('a column gives codes; a blank or faulty cell finishes no case; a rejection stands', () => {
    const editor = testEditor();
    const values = ['f321; I10', null, 'F32.1 or so', 'I10, E11.9'];
    const cases = editor.run((edit) => {
      const { id: name } = edit.add('fields', { name: 'dx', type: 'text', position: 0 });
      const cellsOf = putChunks(edit, [{ type: 'text', name, values }], values.length);
      return values.map((_, position) =>
        putCase(edit, { name: `C${position}`, position, cells: cellsOf(position) }),
      );
    });
    const { project } = editor;
    editor.run(rejectCode, { case: cases[3].id, code: 'I10' });
    const columns = codeColumns(project).map(({ id }) => id);
    expect(previewCodeColumns(project, { columns }).notes.at(-1)).toContain(
      '“F32.1 or so” in case “C2”',
    );
    editor.run(importCodeColumns, { columns, isComplete: true });
    expect(cases.map(({ id }) => finishedCodes(project, id))).toEqual([
      ['F32.1', 'I10'],
      null,
      null,
      ['E11.9'],
    ]);
  });

  test('exported JSONL comes back the same, and changes nothing a second time', () => {
    const jsonl = codedJsonl(demo().project);
    const { cases: texts } = readCodedJsonl({
      name: 'a.jsonl',
      bytes: new TextEncoder().encode(jsonl),
    });
    const editor = testEditor();
    editor.run(importCodedTexts, { texts });
    expect(codedJsonl(editor.project)).toBe(jsonl);
    const once = contentsOf(editor.project);
    editor.run(importCodedTexts, { texts });
    expect(contentsOf(editor.project)).toEqual(once);
  });

  test('a line whose id belongs to another text is left out', () => {
    const { editor, project, cases } = withCases(TEXT, TEXT);
    const spans = [{ start: 18, end: 35, code: 'F32.2' }];
    const texts = [
      { id: 'C0', text: 'Someone else.', codes: ['I10'], spans: [] },
      { id: 'C1', text: ` ${TEXT}`, codes: ['F32.2'], spans },
    ];
    expect(previewCodedTexts(project, { texts }).notes.at(-1)).toContain('another text: “C0”');
    editor.run(importCodedTexts, { texts });
    expect(finishedCodes(project, cases[0].id)).toBeNull();
    expect(project.codings.get(cases[1].id).confirmed[0].spans).toEqual([{ start: 17, end: 34 }]);
  });
});
