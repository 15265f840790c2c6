import { describe, expect, it } from 'vitest';
import { foldPhrase, tokenise } from '../../text/tokens.ts';
import { STARTER_GROUPS } from '../starter/codebook.ts';
import { STARTER_LABEL_SETS } from '../starter/label-sets.ts';
import { demoCases } from './cases.ts';

const cases = demoCases();
const tagged = cases.slice(0, 308);
const uses = cases.flatMap(({ text, tags }) =>
  tags.map(({ start, end, group }) => ({ phrase: foldPhrase(text.slice(start, end)), group })),
);

describe('the demo cases', () => {
  it('have the class sizes and decisions of the study', () => {
    const sizes = STARTER_LABEL_SETS.map((set) =>
      set.classes.map(({ key }) => tagged.filter(({ labels }) => labels[set.key] === key).length),
    );
    expect(sizes).toEqual([
      [84, 38, 40, 87, 32, 27],
      [36, 272],
    ]);
  });

  it('end with 24 to try', () => {
    const rest = cases.slice(308).map(({ tags, labels, date }) => [tags, labels, date.slice(0, 7)]);
    expect(rest).toEqual(Array.from({ length: 24 }, () => [[], {}, '2022-12']));
  });

  it('are the same on every call, and differ from each other', () => {
    expect(demoCases()).toEqual(cases);
    expect(new Set(cases.map(({ text }) => text)).size).toBe(332);
    expect(new Set(cases.map(({ name }) => name)).size).toBe(332);
  });

  it('span five years in order', () => {
    const years = new Set(tagged.map(({ date }) => date.slice(0, 4)));
    expect([...years]).toEqual(['2018', '2019', '2020', '2021', '2022']);
  });

  it('have 3 to 15 tags each, on whole words', () => {
    for (const { text, tags } of tagged) {
      const words = tokenise(text).filter(({ isWord }) => isWord);
      expect(tags.length).toBeGreaterThanOrEqual(3);
      expect(tags.length).toBeLessThanOrEqual(15);
      expect(words.map(({ start }) => start)).toEqual(
        expect.arrayContaining(tags.map(({ start }) => start)),
      );
      expect(words.map(({ end }) => end)).toEqual(
        expect.arrayContaining(tags.map(({ end }) => end)),
      );
    }
  });

  it('use every group and leave some phrases for the inbox', () => {
    expect(STARTER_GROUPS).toHaveLength(35);
    expect(new Set(uses.map(({ group }) => group))).toEqual(
      new Set([null, ...STARTER_GROUPS.map(({ key }) => key)]),
    );
    const inbox = new Set(uses.filter(({ group }) => !group).map(({ phrase }) => phrase));
    expect(inbox.size).toBe(24);
  });

  it('raise a second complaint in about four statements of ten, in every class', () => {
    const mixed = tagged.filter(({ text }) => text.includes('the main complaint'));
    expect(mixed.length / tagged.length).toBeGreaterThan(0.35);
    expect(mixed.length / tagged.length).toBeLessThan(0.45);
    expect(new Set(mixed.map(({ labels }) => labels.injury)).size).toBe(6);
  });

  it('have accidents outside the incidents, and incidents without one', () => {
    const accidents = tagged.filter(({ tags }) => tags.some(({ group }) => group === 'accident'));
    const incidents = accidents.filter(({ labels }) => labels.injury === 'incident').length;
    expect(incidents).toBeLessThan(27 * 0.8);
    expect(accidents.length - incidents).toBeGreaterThan(incidents);
  });

  it('keep each phrase in one group', () => {
    const groups = new Map(uses.map(({ phrase, group }) => [phrase, group]));
    expect(uses.filter(({ phrase, group }) => groups.get(phrase) !== group)).toEqual([]);
  });

  it('are plain prose that agrees with the age and sex', () => {
    for (const { text, age, sex } of cases) {
      expect(text).not.toMatch(/[[\]{}|$]|:\w|undefined| {2}|\. [a-z]/);
      expect(text).not.toMatch(sex === 'Male' ? /\b(she|her|woman)\b/i : /\b(he|his|him|man)\b/i);
      expect(text).toContain(String(age));
      expect(text.split(/\s+/).length).toBeGreaterThanOrEqual(70);
      expect(text.split(/\s+/).length).toBeLessThanOrEqual(180);
    }
  });
});
