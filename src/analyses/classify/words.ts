import { allocateSparse, trimmed, type SparseMatrix } from '../../math/matrix.ts';
import { range, sum } from '../../math/vectors.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { resolveSettings, type Declared } from '../../ml/settings.ts';
import { Refusal } from '../../refusal.ts';
import type { CaseInputs } from './inputs.ts';
import { readCorpus, withoutForms, type Corpus } from './words/corpus.ts';
import { countTerms, type TermCounts, type TermKind } from './words/term-counts.ts';
import { namedForms, termNamer } from './words/term-names.ts';

const wordSettings: Declared<Record<TermKind, boolean> & { least: number; most: number }> = {
  words: { type: 'switch', title: 'Single words', help: 'Stems and punctuation.', default: true },
  pairs: {
    type: 'switch',
    title: 'Pairs of words',
    help: 'Neighbouring words, such as “no injury”, and the opening word.',
    default: false,
  },
  letters: {
    type: 'switch',
    title: 'Parts of words',
    help: 'Runs of four letters, which find compounds, inflections and misspellings.',
    default: false,
  },
  least: {
    type: 'integer',
    title: 'Fewest cases',
    help: 'A term in fewer training cases is left out.',
    default: 2,
    min: 1,
    max: 1000,
  },
  most: {
    type: 'integer',
    title: 'Most terms',
    help: 'Of each kind, only this many of the commonest terms are kept.',
    default: 200_000,
    min: 1,
    max: 2_000_000,
  },
};

interface Vocabulary {
  kind: TermKind;
  keys: string[];
  /** Inverse document frequencies. */
  rarities: Float64Array;
}

interface FittedWords {
  vocabularies: Vocabulary[];
  /** The forms in the training texts, commonest first, and their stems. They make terms readable. */
  forms: string[];
  stems: string[];
}

type Reading = { corpus: Corpus } & Partial<Record<TermKind, TermCounts>>;

/** Predictors that differ only in their settings share one reading of the texts. */
const readings = new WeakMap<CaseInputs, Map<string, Reading>>();

function readingOf(inputs: CaseInputs, without: string[]): Reading {
  const { texts, language } = inputs;
  if (!texts) throw new Refusal('These cases have no text. Choose other predictors.');
  const byWithout = readings.get(inputs) ?? new Map<string, Reading>();
  readings.set(inputs, byWithout);
  const key = JSON.stringify(without);
  if (!byWithout.has(key)) {
    const corpus =
      without.length > 0
        ? withoutForms(readingOf(inputs, []).corpus, namedForms(without, language))
        : readCorpus(texts, language);
    byWithout.set(key, { corpus });
  }
  return byWithout.get(key)!;
}

const DAMPED_COUNTS = Float64Array.from({ length: 256 }, (_, count) => 1 + Math.log(count));

function tallyRange(numbers: Int32Array, start: number, end: number, counts: Int32Array): void {
  for (let entry = start; entry < end; entry++) counts[numbers[entry]]++;
}

/** How often each of `size` numbers occurs in the given rows of a list of lists. */
function tallyRows(
  starts: Int32Array,
  numbers: Int32Array,
  rows: Int32Array,
  size: number,
): Int32Array {
  const counts = new Int32Array(size);
  for (const row of rows) tallyRange(numbers, starts[row], starts[row + 1], counts);
  return counts;
}

/** Lists in `common` the terms that at least `least` texts hold, and returns their number. */
function listCommon(texts: Int32Array, least: number, common: Int32Array): number {
  let count = 0;
  for (let term = 0; term < texts.length; term++) if (texts[term] >= least) common[count++] = term;
  return count;
}

/** The terms to keep, in rising order. `texts` holds the number of training texts with each term. */
function commonTerms(texts: Int32Array, least: number, most: number): Int32Array {
  const common = new Int32Array(texts.length);
  const kept = common.subarray(0, listCommon(texts, least, common));
  if (kept.length <= most) return kept;
  return kept
    .sort((a, b) => texts[b] - texts[a] || a - b)
    .subarray(0, most)
    .sort();
}

/** Gives each kept term its column and its inverse document frequency among `rows` texts. */
function rateTerms(kept: Int32Array, texts: Int32Array, rows: number, columnOf: Int32Array) {
  const rarities = new Float64Array(kept.length);
  for (let column = 0; column < kept.length; column++) {
    rarities[column] = 1 + Math.log((1 + rows) / (1 + texts[kept[column]]));
    columnOf[kept[column]] = column;
  }
  return rarities;
}

function commonestForms({ starts, tokens, forms, stems, stemOf }: Corpus, rows: Int32Array) {
  const uses = tallyRows(starts, tokens, rows, forms.length);
  const used = [...commonTerms(uses, 1, Infinity)].sort((a, b) => uses[b] - uses[a] || a - b);
  return { forms: used.map((form) => forms[form]), stems: used.map((form) => stems[stemOf[form]]) };
}

/** Makes a value when it is first asked for. Behind a getter, it is copied and saved like plain data. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

interface Block extends Pick<TermCounts, 'starts' | 'terms' | 'counts'> {
  rarities: Float64Array;
  /** The matrix's column for the vocabulary's first term. */
  shift: number;
  /** Each term's position in the vocabulary, or −1. */
  columnOf: Int32Array;
}

/** Appends one text's terms of one kind at `end`, and returns the new end. */
function weighRow(
  block: Block,
  row: number,
  { indices, values }: SparseMatrix,
  end: number,
): number {
  const { starts, terms, counts, columnOf, rarities, shift } = block;
  for (let entry = starts[row], last = starts[row + 1]; entry < last; entry++) {
    const column = columnOf[terms[entry]];
    if (column < 0) continue;
    const count = counts[entry];
    indices[end] = shift + column;
    values[end++] = (count < 256 ? DAMPED_COUNTS[count] : 1 + Math.log(count)) * rarities[column];
  }
  return end;
}

function scaleToUnitLength(values: Float64Array, start: number, end: number): void {
  let squares = 0;
  for (let entry = start; entry < end; entry++) squares += values[entry] * values[entry];
  const scale = 1 / Math.sqrt(squares);
  for (let entry = start; entry < end; entry++) values[entry] *= scale;
}

function weigh(blocks: Block[], rows: Int32Array): SparseMatrix {
  let room = 0;
  for (const { starts } of blocks) for (const row of rows) room += starts[row + 1] - starts[row];
  const matrix = allocateSparse(
    rows.length,
    sum(blocks.map(({ rarities }) => rarities.length)),
    room,
  );
  const { starts, values } = matrix;
  for (let index = 0, end = 0; index < rows.length; index++) {
    for (const block of blocks) end = weighRow(block, rows[index], matrix, end);
    scaleToUnitLength(values, starts[index], end);
    starts[index + 1] = end;
  }
  return trimmed(matrix);
}

/**
 * TF-IDF as in scikit-learn with `sublinear_tf`: (1 + ln count) × (1 + ln((1 + n) / (1 + texts))), each
 * row scaled to length 1. A text with no known term is all zeros. `without` holds names of terms, whose words
 * are taken out of the texts in all their forms.
 */
export function openWords(inputs: CaseInputs, predictor: Predictor): Featuriser<FittedWords> {
  const settings = resolveSettings(wordSettings, predictor.settings);
  const kinds = (['words', 'pairs', 'letters'] as const).filter((kind) => settings[kind]);
  if (kinds.length === 0)
    throw new Refusal('Choose single words, pairs of words or parts of words.');
  const reading = readingOf(inputs, predictor.without ?? []);
  const countsOf = (kind: TermKind) => (reading[kind] ??= countTerms(reading.corpus, kind));
  kinds.forEach(countsOf);
  const columnsOf = new WeakMap<Vocabulary, Int32Array>();

  function fitVocabulary(kind: TermKind, rows: Int32Array): Vocabulary {
    const counted = countsOf(kind);
    const texts = tallyRows(counted.starts, counted.terms, rows, counted.size);
    const kept = commonTerms(texts, settings.least, settings.most);
    const columnOf = new Int32Array(counted.size).fill(-1);
    const keys = once(() => Array.from(kept, (term) => counted.keyOf(term)));
    const vocabulary = {
      kind,
      get keys() {
        return keys();
      },
      rarities: rateTerms(kept, texts, rows.length, columnOf),
    };
    columnsOf.set(vocabulary, columnOf);
    return vocabulary;
  }

  function blockOf(vocabulary: Vocabulary, position: number, all: Vocabulary[]): Block {
    const counted = countsOf(vocabulary.kind);
    if (!columnsOf.has(vocabulary)) {
      const columns = new Map(vocabulary.keys.map((key, column) => [key, column]));
      columnsOf.set(
        vocabulary,
        range(counted.size).map((term) => columns.get(counted.keyOf(term)) ?? -1),
      );
    }
    const { starts, terms, counts } = counted;
    const shift = sum(all.slice(0, position).map(({ rarities }) => rarities.length));
    return {
      starts,
      terms,
      counts,
      shift,
      rarities: vocabulary.rarities,
      columnOf: columnsOf.get(vocabulary)!,
    };
  }

  return {
    isScaled: true,
    fit(rows) {
      const { corpus } = reading;
      if (rows.every((row) => corpus.starts[row] === corpus.starts[row + 1])) {
        throw new Refusal('No training case has any text. Add texts, or choose other predictors.');
      }
      // Only a model that is explained or kept needs its terms spelled out.
      const trained = rows.slice();
      const words = once(() => commonestForms(corpus, trained));
      return {
        vocabularies: kinds.map((kind) => fitVocabulary(kind, rows)),
        get forms() {
          return words().forms;
        },
        get stems() {
          return words().stems;
        },
      };
    },
    transform: ({ vocabularies }, rows) => weigh(vocabularies.map(blockOf), rows),
    names({ vocabularies, stems, forms }) {
      const nameOf = termNamer(forms, stems);
      return vocabularies.flatMap(({ kind, keys }) => keys.map((key) => nameOf(kind, key)));
    },
  };
}
