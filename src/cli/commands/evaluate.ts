import { InvalidArgumentError, Option, type Command } from 'commander';
import { MOST_TRIALS } from '../../ml/plan.ts';
import type { Settings } from '../../ml/settings.ts';
import type { EvaluateOptions } from '../evaluate-file.ts';
import { languageOption, wholeNumberFrom } from '../options.ts';
import { withReadOptions } from '../read-options.ts';
import { threadsOption } from '../threads-option.ts';

function addSetting(text: string, earlier: Settings = {}): Settings {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as name=value, such as trees=30.');
  if (value === 'true' || value === 'false') return { ...earlier, [name]: value === 'true' };
  return { ...earlier, [name]: Number.isNaN(Number(value)) ? value : Number(value) };
}

function addWithin(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, category] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as field=category, such as SBP=RTS.');
  return { ...earlier, [field]: category };
}

export default function declare(program: Command): void {
  withReadOptions(program.command('evaluate'))
    .description('cross-validate a classifier on a table')
    .argument('<file>', 'a table of cases')
    .requiredOption('--label <column>', 'the column to predict')
    .option('--text <column>', 'predict from the words of this column')
    .option('--fields <a,b|all>', 'predict from these columns')
    .option(
      '--unit <column>',
      'keep cases with one value, such as a patient, on one side of each split',
    )
    .option('--time <column>', 'dates or years, for validation by year')
    .option('--from <year>', 'the first test year', wholeNumberFrom(1000, 9999))
    .option(
      '--model <name>',
      'auto, forest, boosting, logistic, svm, knn, lda, qda, bayes, …',
      'auto',
    )
    .option(
      '--set <name=value>',
      'a setting of the model, such as trees=30; may be repeated',
      addSetting,
    )
    .addOption(
      new Option('--validation <name>', 'by-year if --time is given, otherwise 5-fold').choices([
        '5-fold',
        'leave-one-out',
        'by-year',
        'hold-out',
      ]),
    )
    .option('--repeats <number>', 'passes of 5-fold validation', wholeNumberFrom(1, 100), 1)
    .option('--balance <name>', 'for rare classes: none, weights, cut-off, smote, adasyn', 'none')
    .option('--power-transform', 'make skewed numbers more even, by Yeo-Johnson')
    .option('--drop-near-constant', 'drop columns of near-zero variance')
    .option(
      '--keep-percent <number>',
      'keep this percentage of the columns, by ANOVA F',
      wholeNumberFrom(1, 100),
    )
    .option(
      '--within <field=category>',
      'fill a field’s missing numbers with the mean in that category; may be repeated',
      addWithin,
    )
    .option(
      '--trials <number>',
      'tune the model’s settings by a Bayesian search this long',
      wholeNumberFrom(2, MOST_TRIALS),
    )
    .option(
      '--sensitivity <percent>',
      'calibrate, and set the cut-off that finds this percentage of the rarer class',
      wholeNumberFrom(1, 100),
    )
    .addOption(languageOption())
    .option('--seed <number>', 'decides all chance', wholeNumberFrom(0, 2 ** 31 - 1), 1)
    .addOption(threadsOption())
    .action(async (file: string, options: EvaluateOptions) =>
      (await import('../evaluate-file.ts')).evaluateFile(file, options),
    );
}
