import { expect, test } from 'vitest';
import { selectableTokens } from '../../text/selection.ts';
import {
  clearOf,
  extend,
  moveEdge,
  neighbour,
  wordBeside,
  type Extension,
  type Step,
} from './cursor.ts';

const text = 'He fell, self-harm (old). End';
const tokens = selectableTokens(text);
const at = (words: string) => ({
  start: text.indexOf(words),
  end: text.indexOf(words) + words.length,
});
const words = (span?: Extension) => span && text.slice(span.start, span.end);

test('the cursor passes over punctuation and stops at the ends', () => {
  expect(words(wordBeside(tokens, at('fell'), 1))).toBe('self');
  expect(words(wordBeside(tokens, at('End'), -1))).toBe('old');
  expect(wordBeside(tokens, at('End'), 1)).toBeUndefined();
  expect(wordBeside(tokens, at('He'), -1)).toBeUndefined();
});

test.each<[string, Step[], string]>([
  ['fell', [1], 'fell, self'],
  ['fell', [1, 1, -1], 'fell, self'],
  ['fell', [-1], 'He fell'],
  ['fell', [-1, -1, 1], 'fell'],
  ['fell', [-1, 1, 1], 'fell, self'],
  ['harm', [1], 'harm (old'],
  ['harm', [1, 1], 'harm (old)'],
  ['End', [1, -1], 'old). End'],
])('extending %j by %j gives %j', (from, steps, expected) => {
  expect(
    words(steps.reduce<Extension>((span, step) => extend(text, tokens, span, step), at(from))),
  ).toBe(expected);
});

test('an edge never passes the other, and leaves the inside of a word', () => {
  expect(words(moveEdge(text, tokens, at('fell'), 'start', 1))).toBe('fell');
  expect(words(moveEdge(text, tokens, at('ell'), 'start', -1))).toBe('fell');
  expect(words(moveEdge(text, tokens, at('fel'), 'end', 1))).toBe('fell');
});

test('stepping through marks starts beside the cursor and wraps round', () => {
  const marks = [at('fell'), at('old')];
  expect(neighbour(marks, undefined, at('harm'), 1)).toBe(marks[1]);
  expect(neighbour(marks, undefined, at('harm'), -1)).toBe(marks[0]);
  expect(neighbour(marks, marks[1], undefined, 1)).toBe(marks[0]);
  expect(neighbour([], undefined, undefined, 1)).toBeUndefined();
});

test('a suggestion under any tag is dropped', () => {
  expect(
    clearOf([at('He'), at('harm'), at('End')], [at('fell, self-harm'), at('self')]).map(words),
  ).toEqual(['He', 'End']);
});
