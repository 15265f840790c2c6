/** Synthetic, model-labelled discharge notes: most are coded, and the rest wait to be. */
import type { CodedText } from '../../formats/coded-jsonl.ts';
import { seededRandom, type Random } from '../../math/random.ts';
import { beginDemo } from '../../project/commands/about.ts';
import { putCase } from '../../project/commands/cases.ts';
import { confirmCodes, importDictionary } from '../../project/commands/codes.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { DEMO_CODES } from './demo-dictionary.ts';

const CASES = 240;
const FIRST_YEAR = 2019;
const YEARS = 6;

const SENTENCES = {
  main: [
    'Admitted because of _.',
    'Referred by the family doctor with _.',
    'The main problem was _.',
  ],
  other: ['Also treated for _.', 'The picture was complicated by _.', 'Under follow-up for _.'],
  suspected: ['There was some question of _.', 'An old letter mentions _.'],
  denied: ['There was no sign of _.', 'No history of _.', 'The patient denies _.'],
  relative: ['A brother has been treated for _.', 'The mother had _.'],
  course: [
    'The medication was reviewed, and the ward stay was calm.',
    'Blood tests were taken on arrival, and the family met the team.',
    'Improvement was slow at first, then steady.',
  ],
  ending: [
    'Discharged home with a clinic visit booked.',
    'Care continues with the community team.',
  ],
};

const MENTAL = DEMO_CODES.filter(({ code }) => code.startsWith('F'));
const BODILY = DEMO_CODES.filter(({ code }) => !code.startsWith('F'));

function demoNote(random: Random): Pick<CodedText, 'text' | 'spans'> {
  const pick = <Item>(items: readonly Item[]) => items[random.below(items.length)];
  const note: Pick<CodedText, 'text' | 'spans'> = { text: '', spans: [] };
  const used = new Set<string>();
  function mention(kind: keyof typeof SENTENCES, entries: typeof DEMO_CODES, chance: number) {
    const { code, terms, ownWords } = pick(entries);
    if (random.float() >= chance || used.has(code.slice(0, 3))) return;
    used.add(code.slice(0, 3));
    const term = pick(terms).replace(/^(?!Alzheimer)./, (initial) => initial.toLowerCase());
    const isCoded = kind === 'suspected' ? random.float() < 0.5 : ['main', 'other'].includes(kind);
    const words = isCoded && random.float() < 0.25 ? ownWords : term;
    const [before, after] = pick(SENTENCES[kind]).split('_');
    const start = note.text.length + before.length;
    if (isCoded) note.spans.push({ start, end: start + words.length, code });
    note.text += `${before}${words}${after} `;
  }
  mention('main', MENTAL, 1);
  mention('other', MENTAL, 0.5);
  mention('denied', MENTAL, 0.5);
  mention('suspected', DEMO_CODES, 0.5);
  mention('relative', MENTAL, 0.2);
  note.text = `${note.text.trimEnd()}\n\n${pick(SENTENCES.course)} `;
  mention('other', BODILY, 0.6);
  mention('denied', BODILY, 0.3);
  note.text += pick(SENTENCES.ending);
  return note;
}

export function addCodingDemo(edit: Edit): void {
  beginDemo(edit, 'Demo cases to code');
  importDictionary(edit, {
    name: 'Demo dictionary',
    codes: DEMO_CODES.flatMap(({ code, terms }) => terms.map(() => code)),
    terms: DEMO_CODES.flatMap(({ terms }) => terms),
  });
  const set = addLabelSet(edit, { name: 'Readmitted within a year' });
  edit.update('labelSets', set, { textCameFirst: true });
  const [yes, no] = ['Readmitted', 'Not readmitted'].map((name) => addClass(edit, { set, name }));
  const random = seededRandom(10);
  const twoDigits = (count: number) => String(1 + random.below(count)).padStart(2, '0');
  for (let position = 0; position < CASES; position++) {
    const { text, spans } = demoNote(random);
    const record = putCase(edit, {
      name: `N-${String(position + 1).padStart(3, '0')}`,
      position,
      date: `${FIRST_YEAR + random.below(YEARS)}-${twoDigits(12)}-${twoDigits(28)}`,
      content: text,
    });
    const risk = spans.some(({ code }) => /^F[12]/.test(code)) ? 0.7 : 0.15;
    const answer = random.float() < risk ? yes : no;
    labelCases(edit, { cases: [record.id], set, class: answer, origin: 'imported' });
    if (position % 3 === 0) continue;
    confirmCodes(edit, {
      case: record.id,
      text: record.text,
      codes: spans.map(({ code, ...span }) => ({ code, spans: [span] })),
      origin: 'imported',
      sawSuggestions: false,
      finishes: true,
    });
  }
}
