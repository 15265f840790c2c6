import { allocateSparse, type SparseMatrix } from '../../math/matrix.ts';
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

/** How often each of `size` numbers occurs in the given rows of a list of lists. */
function tallyRows(
  starts: Int32Array,
  numbers: Int32Array,
  rows: Int32Array,
  size: number,
): Int32Array {
  const counts = new Int32Array(size);
  for (let index = 0; index < rows.length; index++) {
    for (let entry = starts[rows[index]], end = starts[rows[index] + 1]; entry < end; entry++)
      counts[numbers[entry]]++;
  }
  return counts;
}

/** The terms to keep, in rising order, and the number of training texts that hold each term. */
function commonTerms(counted: TermCounts, rows: Int32Array, least: number, most: number) {
  const { size, starts, terms } = counted;
  const texts = tallyRows(starts, terms, rows, size);
  const common = new Int32Array(size);
  let count = 0;
  for (let term = 0; term < size; term++) if (texts[term] >= least) common[count++] = term;
  const kept = common.subarray(0, count);
  if (count <= most) return { kept, texts };
  return {
    kept: kept
      .sort((a, b) => texts[b] - texts[a] || a - b)
      .subarray(0, most)
      .sort(),
    texts,
  };
}

function commonestForms({ starts, tokens, forms, stems, stemOf }: Corpus, rows: Int32Array) {
  const uses = tallyRows(starts, tokens, rows, forms.length);
  // One number holds a form and its uses, so the sort needs no comparing function.
  const keys = new Float64Array(forms.length);
  for (let form = 0; form < forms.length; form++) keys[form] = form - uses[form] * forms.length;
  const words: Omit<FittedWords, 'vocabularies'> = { forms: [], stems: [] };
  for (const key of keys.sort()) {
    if (key >= 0) break;
    const form = key - Math.floor(key / forms.length) * forms.length;
    words.forms.push(forms[form]);
    words.stems.push(stems[stemOf[form]]);
  }
  return words;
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
  const { starts, indices, values } = matrix;
  for (let index = 0, end = 0; index < rows.length; index++) {
    for (const block of blocks) end = weighRow(block, rows[index], matrix, end);
    scaleToUnitLength(values, starts[index], end);
    starts[index + 1] = end;
  }
  const entries = starts[rows.length];
  return { ...matrix, indices: indices.subarray(0, entries), values: values.subarray(0, entries) };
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
  const columnsOf = new WeakMap<Vocabulary, Int32Array>();

  function fitVocabulary(kind: TermKind, rows: Int32Array): Vocabulary {
    const counted = countsOf(kind);
    const { kept, texts } = commonTerms(counted, rows, settings.least, settings.most);
    const vocabulary: Vocabulary = { kind, keys: [], rarities: new Float64Array(kept.length) };
    const columnOf = new Int32Array(counted.size).fill(-1);
    kept.forEach((term, column) => {
      vocabulary.keys.push(counted.keyOf(term));
      vocabulary.rarities[column] = 1 + Math.log((1 + rows.length) / (1 + texts[term]));
      columnOf[term] = column;
    });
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
    const shift = sum(all.slice(0, position).map(({ keys }) => keys.length));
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
      const words = commonestForms(reading.corpus, rows);
      if (words.forms.length === 0) {
        throw new Refusal('No training case has any text. Add texts, or choose other predictors.');
      }
      return { vocabularies: kinds.map((kind) => fitVocabulary(kind, rows)), ...words };
    },
    transform: ({ vocabularies }, rows) => weigh(vocabularies.map(blockOf), rows),
    names({ vocabularies, stems, forms }) {
      const nameOf = termNamer(forms, stems);
      return vocabularies.flatMap(({ kind, keys }) => keys.map((key) => nameOf(kind, key)));
    },
  };
}
