/** The words of the notes in each day's window, as counts or TF-IDF. */
import { allocateSparse, type SparseMatrix } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import { DAY } from '../../table/dates.ts';
import { firstFrom } from '../../table/timelines.ts';
import { functionWordsOf } from '../../text/function-words.ts';
import { readCorpus, withoutForms } from '../classify/words/corpus.ts';
import { countTerms } from '../classify/words/term-counts.ts';
import type { Study } from './study.ts';

/** A word of fewer patients says who they are, and not how they are. */
const FEWEST_PATIENTS = 3;

/** Begins the name of every word predictor. */
export const WORD_PREFIX = 'Notes: “';

interface Vocabulary {
  /** Sorted. */
  stems: string[];
  /** The commonest form of each in the training notes. */
  forms: string[];
  /** Inverse document frequencies, where a document is one day's window. */
  rarities: number[];
}

/**
 * Reads each note that lies in a window of `rows` once. Day `d` then has the texts from
 * `spans[table][2d]` up to `spans[table][2d + 1]`.
 */
function readWindows({ notes, days, definition, language }: Study, rows: Int32Array) {
  const texts: string[] = [];
  const spans = notes.map((lines) => {
    const span = new Int32Array(2 * rows.length);
    const isRead = new Uint8Array(lines.texts.length);
    rows.forEach((row, day) => {
      const [patient, time] = [days.patients[row], days.times[row]];
      span[2 * day] = firstFrom(lines, patient, time - definition.words.days * DAY);
      span[2 * day + 1] = firstFrom(lines, patient, time);
      isRead.fill(1, span[2 * day], span[2 * day + 1]);
    });
    const positions = range(isRead.length + 1).map((note) =>
      isRead[note] ? texts.push(lines.texts[note]) - 1 : texts.length,
    );
    return span.map((note) => positions[note]);
  });
  const grammar = functionWordsOf(language);
  const corpus = withoutForms(
    readCorpus(texts, language),
    (form) => grammar.has(form) || !/\p{L}/u.test(form),
  );
  return { spans, corpus, counted: countTerms(corpus, 'words') };
}

/** Its rows are positions in `rows`. TF-IDF is the classifier's: (1 + ln count) × rarity, at length 1. */
export function openNoteWords(study: Study, rows: Int32Array): Featuriser<Vocabulary> {
  const { weighting, most } = study.definition.words;
  const { spans, corpus, counted } = readWindows(study, rows);
  const { starts, terms, counts, size } = counted;
  const blocks = weighting === 'both' ? (['counts', 'tf-idf'] as const) : [weighting];

  /** Each stem's commonest form in the notes of the given days. */
  function commonestForms(training: Int32Array): Int32Array {
    const isRead = new Uint8Array(corpus.starts.length);
    for (const span of spans)
      for (const day of training) isRead.fill(1, span[2 * day], span[2 * day + 1]);
    const uses = new Int32Array(corpus.forms.length);
    isRead.forEach((read, text) => {
      if (!read) return;
      for (let at = corpus.starts[text]; at < corpus.starts[text + 1]; at++)
        uses[corpus.tokens[at]]++;
    });
    const formOf = new Int32Array(size).fill(-1);
    corpus.stemOf.forEach((stem, form) => {
      if (formOf[stem] < 0 || uses[form] > uses[formOf[stem]]) formOf[stem] = form;
    });
    return formOf;
  }

  function fit(training: Int32Array): Vocabulary {
    const [windows, patients] = [new Int32Array(size), new Int32Array(size)];
    const [lastDay, lastPatient] = [new Int32Array(size).fill(-1), new Int32Array(size).fill(-1)];
    // Days come patient by patient, so a change of patient is a new patient.
    for (const day of training) {
      const patient = study.days.patients[rows[day]];
      for (const span of spans) {
        for (let at = starts[span[2 * day]], end = starts[span[2 * day + 1]]; at < end; at++) {
          const term = terms[at];
          if (lastDay[term] === day) continue;
          lastDay[term] = day;
          windows[term]++;
          if (lastPatient[term] !== patient) patients[term]++;
          lastPatient[term] = patient;
        }
      }
    }
    const common = range(size).filter((term) => patients[term] >= FEWEST_PATIENTS);
    const kept = [
      ...common
        .sort((a, b) => windows[b] - windows[a] || a - b)
        .subarray(0, most)
        .sort(),
    ];
    const formOf = commonestForms(training);
    return {
      stems: kept.map((term) => corpus.stems[term]),
      forms: kept.map((term) => corpus.forms[formOf[term]]),
      rarities: kept.map((term) => 1 + Math.log((1 + training.length) / (1 + windows[term]))),
    };
  }

  function transform({ stems, rarities }: Vocabulary, wanted: Int32Array): SparseMatrix {
    const known = new Map(stems.map((stem, column) => [stem, column]));
    const columnOf = Int32Array.from(corpus.stems, (stem) => known.get(stem) ?? -1);
    const totals = new Int32Array(stems.length);
    const found = new Int32Array(stems.length);
    /** Adds up a day's notes in `totals`, and lists the columns that they use. */
    function gatherDay(day: number): Int32Array {
      let length = 0;
      for (const span of spans) {
        for (let at = starts[span[2 * day]], end = starts[span[2 * day + 1]]; at < end; at++) {
          const column = columnOf[terms[at]];
          if (column < 0) continue;
          if (totals[column] === 0) found[length++] = column;
          totals[column] += counts[at];
        }
      }
      return found.subarray(0, length);
    }

    // A first pass sizes the matrix exactly, as it may be the largest thing in memory.
    let entries = 0;
    for (const day of wanted) {
      for (const column of gatherDay(day)) {
        totals[column] = 0;
        entries += blocks.length;
      }
    }
    const matrix = allocateSparse(wanted.length, blocks.length * stems.length, entries);
    const { indices, values } = matrix;
    let end = 0;
    wanted.forEach((day, row) => {
      const columns = gatherDay(day).sort();
      blocks.forEach((block, position) => {
        const first = end;
        let squares = 0;
        for (const column of columns) {
          const count = totals[column];
          indices[end] = position * stems.length + column;
          values[end] = block === 'counts' ? count : (1 + Math.log(count)) * rarities[column];
          squares += values[end++] ** 2;
        }
        if (block === 'tf-idf')
          for (let at = first; at < end; at++) values[at] /= Math.sqrt(squares);
      });
      for (const column of columns) totals[column] = 0;
      matrix.starts[row + 1] = end;
    });
    return matrix;
  }

  const names = ({ forms }: Vocabulary) =>
    blocks.flatMap((block) =>
      forms.map((form) => `${WORD_PREFIX}${form}”${block === 'counts' ? ', count' : ''}`),
    );
  return { fit, transform, names };
}
