import { expect, test } from 'vitest';
import { parseCode, parseCodes } from './icd-codes.ts';

test.each(['F32.1', 'f321', ' F32.1† ', 'F32.1*', 'F32,1', 'F32.1+', 'DF321', 'F32.1-', 'F 32.1'])(
  '%j is F32.1',
  (written) => expect(parseCode(written)).toBe('F32.1'),
);

test.each([
  ['F32.-', 'F32'],
  ['t814xxa', 'T81.4XXA'],
  ['C4A.0', 'C4A.0'],
  ['F3', undefined],
  ['296.2', undefined],
  ['F30-F39', undefined],
  ['F32 F33', undefined],
  ['F32.12345', undefined],
])('%j gives %j', (written, code) => expect(parseCode(written)).toBe(code));

test.each([
  ['A17.0† G01*', ['A17.0', 'G01']],
  ['G01*A17.0', ['G01', 'A17.0']],
  ['F32,F33; i10', ['F32', 'F33', 'I10']],
  ['', []],
  ['F32 and more', undefined],
])('the cell %j holds %j', (written, codes) => expect(parseCodes(written)).toEqual(codes));
