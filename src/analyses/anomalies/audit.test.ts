import { describe, expect, test } from 'vitest';
import { readTable } from '../../formats/read-table.ts';
import { seededRandom } from '../../math/random.ts';
import { addLinkedTable, removeLinkedTable } from '../../project/commands/linked-tables.ts';
import { purgeCases } from '../../project/commands/purge.ts';
import { demoEditor, emptyEditor, testEditor } from '../../project/testing.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { addUnusualDemo, demoTables } from './demo.ts';
import { valueAt } from './feature.ts';
import { featuresOf } from './features.ts';
import { markClaim } from './marks.ts';
import { odditiesOf } from './oddities.ts';
import { unusualOverview, unusualScoreTable } from './overview.ts';
import { histogramChart, leadText } from './presentation.ts';
import { sortUnusualAgain } from './ranked.ts';
import { choicesOf, saveUnusualSetup } from './setup.ts';
import { built, rankClaims } from './testing.ts';
import { findUnusualClaim, unusualPage } from './worklist.ts';

async function link(editor, name, lines, key = null, parent = null) {
  const bytes = new TextEncoder().encode(lines.join('\n'));
  const table = await readTable({ name: `${name}.csv`, bytes });
  return editor.run(addLinkedTable, { name, key, parent, table });
}

const times = (count, line) => Array.from({ length: count }, (_, row) => line(row));
const pageOf = (project, list = 'ranked') => unusualPage(project, { list, start: 0, end: 2000 });
const relink = (editor, changes) =>
  editor.run(saveUnusualSetup, { linking: { ...choicesOf(editor.project).linking, ...changes } });

function insuranceDemo() {
  const editor = emptyEditor('id');
  editor.run(addUnusualDemo, undefined);
  return editor;
}

describe('joining', async () => {
  const editor = testEditor();
  await link(
    editor,
    'people',
    [
      'member id,year,born,died,visits',
      'A,2020,1950-06-01,,1',
      'A,2021,1950-06-01,,2',
      'A,2021,1950-06-01,,3',
      'B,2020,1980-01-01,2021-03-01,4',
      'Z,2020,1990-01-01,,5',
      ',2020,1990-01-01,,6',
      ...times(30, (row) => `X${row},2020,1990-01-01,,7`),
    ],
    'member id',
  );
  const table = await link(
    editor,
    'stays',
    [
      'claim id,member id,provider,admitted,discharged,paid',
      'c1,A,P,2020-05-01,2020-05-04,300',
      'c2,A,Q,2021-07-01,2021-07-01,50',
      'c3,B,P,2021-03-11,2021-03-12,70',
      'c3,U,P,2021-01-01,2021-01-02,80',
      'c4,,P,,,90',
    ],
    'member id',
  );
  await link(
    editor,
    'lines',
    ['claim id,item,charge', 'c1,x,100', 'c1,x,200', 'c2,y,50', 'c9,y,1', ',y,2'],
    null,
    { table, column: 'claim id', to: 'claim id' },
  );
  const { claims } = built(editor.project);
  const { features } = featuresOf(claims, 'provider');

  test('every row is used or counted', () => {
    expect(claims.account.map(({ table: name, used, notes }) => [name, used, notes])).toEqual([
      [
        'stays',
        5,
        [
          '1 row with the id of an earlier claim, ranked as well',
          '1 claim with no member id, ranked without a member’s details',
        ],
      ],
      [
        'people',
        3,
        [
          '1 row with no member id',
          '31 rows of members with no claim',
          '1 repeated row passed over for a later one',
          '1 claim of members who are not in it, ranked without their details',
          '1 claim given the nearest year’s row',
        ],
      ],
      ['lines', 3, ['1 row with no claim id', '1 row of unknown claims', '3 claims with no line']],
    ]);
  });

  test.each([
    ['The member’s visits', [1, 3, 4, NaN, NaN]],
    ['Length of stay in days', [3, 0, 1, 1, NaN]],
    ['paid a day', [100, 50, 70, 80, NaN]],
    ['Age', [69, 71, 41, NaN, NaN]],
    ['Days after the member’s death', [0, 0, 10, 0, 0]],
    ['Times that the claim’s id is used', [1, 1, 2, 2, 1]],
    ['The member’s claims', [2, 2, 1, 1, NaN]],
    ['The member’s providers', [2, 2, 1, 1, NaN]],
    ['The provider’s claims', [4, 1, 4, 4, 4]],
    ['Rows in lines', [2, 1, 0, 0, 0]],
    ['Total charge in lines', [300, 50, 0, 0, 0]],
    ['Mean charge in lines', [150, 50, NaN, NaN, NaN]],
    ['Different item in lines', [1, 1, 0, 0, 0]],
  ])('%s', (name, expected) => {
    const feature = features.find((found) => found.name === name);
    expect(times(5, (claim) => valueAt(feature, claim))).toEqual(expected);
  });
});

test('a claim is compared with its own table, and the words are true', async () => {
  const editor = testEditor();
  await link(editor, 'ward claims', ['paid', ...times(200, (row) => 5000 + row)]);
  await link(editor, 'visit claims', ['paid', ...times(999, (row) => 1 + (row % 100)), 5100]);
  const { features, peers, ranked } = rankClaims(editor.project);
  expect(ranked.order[0]).toBe(1199);
  expect(odditiesOf(features, 1199, peers.groupOf[1199])).toEqual([
    { fact: 'paid: 5,100', against: '99% of its peers have 99 or less.' },
  ]);
  expect(odditiesOf(features, 100, peers.groupOf[100])).toEqual([]);
});

test('a value is never rounded to the limit that it passes', async () => {
  const editor = testEditor();
  await link(editor, 'claims', ['rate', ...times(199, () => '1.0712'), '1.0724']);
  expect(odditiesOf(built(editor.project).features, 199, 0)).toEqual([
    { fact: 'rate: 1.072', against: '99% of its peers have 1.071.' },
  ]);
});

test('peers share the chosen column, unless too few do', async () => {
  const editor = testEditor();
  const rows = times(83, (row) => `${row < 80 ? 'AB'[row % 2] : 'C'},${row % 7}`);
  await link(editor, 'claims', ['kind,paid', ...rows]);
  relink(editor, { peers: 'kind' });
  const { groups, groupOf } = built(editor.project).peers;
  expect([0, 82].map((claim) => groups[groupOf[claim]].description)).toEqual([
    'the 40 claims in “claims” whose kind is “A”',
    'the 83 claims in “claims”',
  ]);
});

test.each([
  ['visit id', null],
  ['claim id', 'claim id'],
])('a claim is named by its %s, and a serial number is no amount', async (id, key) => {
  const editor = testEditor();
  const rows = times(30, (row) => `V${row},${8_000_000 + (row % 3)},${row % 5}`);
  await link(editor, 'visits', [`${id},referrer,paid`, ...rows], key);
  const { features } = rankClaims(editor.project);
  expect(pageOf(editor.project).open.name).toMatch(/^V\d+$/);
  expect(features.map(({ column }) => column.type)).toEqual(['category', 'number']);
});

test.each([1, 40])('%i equal rows are listed, and none is flagged', async (count) => {
  const editor = testEditor();
  await link(editor, 'claims', ['paid,days', ...times(count, () => '10,2')]);
  const { fates } = rankClaims(editor.project);
  const { result } = unusualOverview(editor.project, {});
  expect(fates.map(({ why }) => why)).toEqual(times(2, () => 'It is the same in every row.'));
  expect(leadText(result)).toMatch(/^Nothing tells .* none is flagged/);
  expect(JSON.stringify(histogramChart(result))).not.toContain('null');
  expect(pageOf(editor.project).total).toBe(count);
});

test('a table with no key is refused by name, and so is a set-up with no claims', async () => {
  const editor = testEditor();
  const claims = await link(editor, 'claims', ['member id,paid', 'A,1', 'A,2'], 'member id');
  const notes = await link(editor, 'notes', ['x,y', '1,2']);
  relink(editor, {
    tables: [
      { id: claims, role: 'claims' },
      { id: notes, role: 'members' },
    ],
  });
  expect(() => built(editor.project)).toThrow('“notes” has no member id');
  expect(() => relink(editor, { tables: [] })).toThrow('at least one table');
});

test('most of the demo’s planted amounts, stays and lines are flagged', () => {
  const { ranked } = rankClaims(insuranceDemo().project);
  const planted = demoTables().planted.flatMap((oddity, claim) =>
    oddity && oddity !== 'sent again' ? claim : [],
  );
  const found = planted.filter((claim) => ranked.scores[claim] > ranked.threshold);
  expect(found.length).toBeGreaterThan(planted.length * 0.6);
});

test('marks stay in place, outlast another set-up, and keep how the claim was chosen', () => {
  const editor = insuranceDemo();
  const { project } = editor;
  rankClaims(project);
  const { rows } = pageOf(project);
  for (const { key, chosen } of rows.slice(0, 5))
    editor.run(markClaim, { key, chosen, unusual: true });
  editor.run(markClaim, { key: rows[4].key, chosen: 'searched', unusual: false });
  editor.run(saveUnusualSetup, { method: 'isolation-forest' });
  rankClaims(project, 20);
  const names = (list) => list.slice(0, 20).map(({ name }) => name);
  expect(names(pageOf(project).rows)).toEqual(names(rows));
  expect(pageOf(project).open.index).toBe(5);
  sortUnusualAgain(project);
  expect(pageOf(project).total).toBe(1195);
  expect(findUnusualClaim(project, { id: ` ${rows[0].name} ` })).toEqual({
    list: 'marked',
    claim: rows[0].key,
  });

  relink(editor, { peers: 'Care', leftOut: ['Paid'] });
  expect(pageOf(project)).toBeNull();
  rankClaims(project);
  expect(pageOf(project, 'marked').total).toBe(5);
  const table = unusualScoreTable(project);
  const row = Number(rows[4].name.slice(1)) - 1;
  expect(
    ['Claim', 'Mark', 'How chosen'].map((name) => cellAt(columnNamed(table, name), row)),
  ).toEqual([rows[4].name, 'normal', 'random']);
});

test('the project’s cases can be the claims, and a purge takes a case’s mark and ranking along', () => {
  const editor = demoEditor();
  const { project } = editor;
  const { fates } = rankClaims(project);
  expect(fates.filter(({ name, why }) => name.startsWith('Phrases in') && !why)).not.toEqual([]);
  const { key, chosen } = pageOf(project).open;
  editor.run(markClaim, { key, chosen, unusual: true });
  editor.run(purgeCases, { cases: [project.claimMarks.get(key).case] });
  expect(project.claimMarks.size).toBe(0);
  expect(pageOf(project)).toBeNull();
});

test('marks follow their claims into a table imported anew, and go with the rows that a purge takes', async () => {
  const editor = demoEditor();
  const { project } = editor;
  const people = [...project.cases.values()].slice(0, 3);
  const rows = people.map(({ name }, row) => `c${row},${name},${row}`);
  const id = await link(editor, 'claims', ['claim id,patient id,paid', ...rows], 'patient id');
  for (const number of [1, 2, 3])
    editor.run(markClaim, { key: `${id}/${number}`, chosen: 'ranked', unusual: true });
  editor.run(removeLinkedTable, { id });
  const header = 'claim id,patient id,paid';
  await link(editor, 'other claims', [header, 'c0,x,5'], 'patient id');
  const again = await link(
    editor,
    'claims',
    [header, 'c9,x,1', ...rows.toReversed()],
    'patient id',
  );
  const marked = () =>
    Object.fromEntries(Array.from(project.claimMarks.values(), (mark) => [mark.claim.id, mark.id]));
  expect(marked()).toEqual({ c0: `${again}/4`, c1: `${again}/3`, c2: `${again}/2` });
  editor.run(purgeCases, { cases: [people[1].id] });
  expect(marked()).toEqual({ c0: `${again}/4`, c2: `${again}/2` });
});

test('dates and the amount are told by their values when their names say nothing', async () => {
  const editor = testEditor();
  const rows = times(
    40,
    (row) => `c${row},1950-01-01,2021-03-1${row % 9},2021-03-10,2,${900 + row}`,
  );
  await link(editor, 'claims', ['claim id,a,b,c,d,e', ...rows]);
  const { features } = featuresOf(built(editor.project).claims, null);
  const valueOf = (wanted) =>
    valueAt(
      features.find(({ name }) => name === wanted),
      4,
    );
  expect(['Days from c to b', 'e a day', 'Days from c to a'].map(valueOf)).toEqual([
    4, 226, -26_001,
  ]);
});

test('one odd member does not fill the top of the list with ordinary claims', async () => {
  const editor = testEditor();
  const details = (member) => times(12, (at) => (member ? (member * (at + 3)) % (17 + at) : 500));
  const members = times(60, (member) => [`m${member}`, ...details(member)].join());
  const header = ['member id', ...times(12, (at) => `cost ${'abcdefghijkl'[at]}`)].join();
  await link(editor, 'members', [header, ...members], 'member id');
  const claims = times(600, (row) => {
    const size = row > 0 && row <= 5 ? 20 : 1;
    return `c${row},m${row % 60},${size * (100 + ((row * 37) % 91))},${size * (1 + (row % 7))}`;
  });
  await link(editor, 'claims', ['claim id,member id,paid,days', ...claims], 'member id');
  const top = [...rankClaims(editor.project).ranked.order.subarray(0, 5)];
  expect(top.filter((claim) => claim % 60 === 0).length).toBeLessThan(2);
});

test('a table with more columns gets no more than its share of the top', async () => {
  const editor = testEditor();
  const random = seededRandom(1);
  const row = (id, columns) => [id, ...times(columns, () => random.below(1000) ** 2)].join();
  await link(editor, 'visit claims', ['claim id,a,b', ...times(900, (at) => row(`v${at}`, 2))]);
  await link(editor, 'ward claims', [
    'claim id,a,b,c,d,e,f',
    ...times(100, (at) => row(`w${at}`, 6)),
  ]);
  const top = rankClaims(editor.project).ranked.order.subarray(0, 100);
  expect(top.filter((claim) => claim >= 900).length).toBeLessThan(15);
});

test('a Finnish invoice number names the claim, and an earlier verdict is no feature', async () => {
  const editor = testEditor();
  const rows = times(40, (row) => `L${row},${row % 7},${Number(row < 4)}`);
  await link(editor, 'laskut', ['Laskunumero,Euroa,Anomaly', ...rows]);
  expect(rankClaims(editor.project).prepared.features.map(({ name }) => name)).toEqual(['Euroa']);
  expect(pageOf(editor.project).open.name).toMatch(/^L\d+$/);
});
