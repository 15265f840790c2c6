import { expect, test } from 'vitest';
import { reportHtml } from './report.ts';
import { cellText, spreadsheetOf } from './result-table.ts';

const HOSTILE = '"><script>alert(1)</script><b>calm</b>';

test('users’ text stays text in every kind of block', async () => {
  const blocks = [
    HOSTILE,
    { lead: HOSTILE },
    { heading: HOSTILE },
    { list: [HOSTILE] },
    { quotation: HOSTILE },
    { code: HOSTILE },
    {
      table: { title: HOSTILE, columns: [{ header: HOSTILE, means: HOSTILE }], rows: [[HOSTILE]] },
    },
    { chart: { title: HOSTILE, description: HOSTILE, x: { title: HOSTILE }, bars: [] } },
  ];
  const sections = [{ title: HOSTILE, blocks, tripod: ['26' as const] }];
  const html = await reportHtml(
    { title: HOSTILE, subtitle: HOSTILE, synthetic: false, sections },
    async () => `<svg>${HOSTILE}</svg>`,
  );
  expect(html).not.toMatch(/<script|<b>|""/);
  expect(html).toContain('&#60;b&#62;calm');
  expect(html).toContain('<td>26</td>');
  expect(html).not.toMatch(/<td>23a|synthetic/i);
});

test('a figure is never rounded up to perfect, and an undefined one says why', () => {
  expect(cellText({ value: 0.727, interval: { low: 0.675, high: 0.774 } }, 'share')).toBe(
    '73% (68–77%)',
  );
  expect(cellText({ value: 0.99996, interval: { low: 0.9961, high: 1 } })).toBe(
    '0.999 (0.996–1.00)',
  );
  expect(cellText({ value: -0.0001, interval: { low: -0.031, high: 0.02 } }, 'gap')).toBe(
    '0.000 (−0.031 to 0.020)',
  );
  expect(cellText({ value: null, reason: 'No case.' })).toBe('Undefined: No case.');
});

test('a spreadsheet keeps every digit, the intervals and the reasons', () => {
  const { columns } = spreadsheetOf({
    title: '',
    columns: [{ header: 'Class' }, { header: 'AUC', scale: 'score' }],
    rows: [
      ['A', { value: 1 / 3, interval: { low: 0.1, high: 0.5 } }],
      ['B', { value: null, reason: 'No case.' }],
    ],
  });
  expect(columns).toMatchObject([
    { name: 'Class', values: ['A', 'B'] },
    { name: 'AUC', values: Float64Array.of(1 / 3, NaN) },
    { name: 'AUC, 95% low', values: Float64Array.of(0.1, NaN) },
    { name: 'AUC, 95% high', values: Float64Array.of(0.5, NaN) },
    { name: 'AUC, why undefined', values: [null, 'No case.'] },
  ]);
});
