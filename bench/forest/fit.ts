/** Prints the seconds of repeated fits: fit.js TABLE.csv LEARNER TREES REPEATS. The label comes last. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { fromRows } from '../../src/math/matrix.ts';
import forest from '../../src/ml/learners/forest.ts';
import mlRandomForest from '../../src/ml/learners/ml-random-forest.ts';

const [path, name, trees, repeats] = process.argv.slice(2);
const learner = name === forest.name ? forest : mlRandomForest;
const rows = Papa.parse<number[]>(readFileSync(path, 'utf8').trim(), {
  dynamicTyping: true,
}).data.slice(1);
const cells = rows.map((row) => String(row.pop()));
const classes = [...new Set(cells)];
const labels = Int32Array.from(cells, (cell) => classes.indexOf(cell));
const training = { features: fromRows(rows), labels, classes };

const seconds = Array.from({ length: Number(repeats) }, (_, seed) => {
  const start = performance.now();
  learner.fit(training, { trees: Number(trees) }, seed);
  return (performance.now() - start) / 1000;
});
console.log(JSON.stringify(seconds));
