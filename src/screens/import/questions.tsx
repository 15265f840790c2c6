/** What only the user can settle: doubtful dates and numbers, and where the file and the project differ. */
import type { ReadingChoices } from '../../analyses/import/choices.ts';
import type { Changes } from '../../analyses/import/preview.ts';
import type { Question } from '../../formats/interpret-sheet.ts';
import { timeOf } from '../../table/dates.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Segmented } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import type { Choosing, Reading } from './contents.tsx';
import { namesOf } from './wording.ts';

const ANSWERS: Record<Question['option'], ReadingChoices[]> = {
  dateOrder: [{ dateOrder: 'day-first' }, { dateOrder: 'month-first' }],
  decimal: [{ decimal: 'point' }, { decimal: 'comma' }],
};

function meaningInWords({ option }: Question, meaning: string): string {
  if (option === 'dateOrder')
    return new Date(timeOf(meaning)).toLocaleDateString('en-GB', {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
  return Math.abs(Number(meaning)) < 1000
    ? `About ${Math.round(Number(meaning) * 10) / 10}`
    : meaning;
}

export function Repeats({ preview, choices: { numbersRepeats = false }, choose }: Choosing) {
  return (
    (preview.canNumberRepeats || numbersRepeats) && (
      <Checkbox
        label="Keep every row as its own case"
        help="A second “A1” becomes “A1 (2)”."
        value={numbersRepeats}
        onChange={(value) => choose({ numbersRepeats: value })}
      />
    )
  );
}

export function Doubts({ preview, choices: { strays = [] }, choose }: Reading) {
  const [question] = preview.questions;
  return (
    <>
      {question && (
        <Callout tone="caution">
          <Stack gap={2}>
            <p>
              What does {quoted(question.example)} in {quoted(question.column)} mean?
            </p>
            <Row>
              {question.meanings.map((meaning, at) => (
                <Button key={meaning} small onClick={() => choose(ANSWERS[question.option][at])}>
                  {meaningInWords(question, meaning)}
                </Button>
              ))}
            </Row>
          </Stack>
        </Callout>
      )}
      {preview.strays.map(({ column, values, message }) => (
        <Callout key={column} tone="caution">
          <Stack gap={2}>
            <p>{message}</p>
            <Row>
              <Button
                small
                onClick={() =>
                  choose({ strays: [...strays, ...values.map((code) => ({ column, code }))] })
                }
              >
                Count {values.length > 1 ? 'these' : 'it'} as missing
              </Button>
            </Row>
          </Stack>
        </Callout>
      ))}
    </>
  );
}

function WhoseToKeep({
  noun,
  replaces,
  onChange,
}: {
  noun: string;
  replaces?: boolean;
  onChange: (replaces: boolean) => void;
}) {
  return (
    <Row>
      <Segmented
        label={`Which ${noun} to keep`}
        value={replaces ? 'file' : 'project'}
        options={[
          { value: 'project', label: `Keep the old ${noun}` },
          { value: 'file', label: `Use the new ${noun}` },
        ]}
        onChange={(whose) => onChange(whose === 'file')}
      />
    </Row>
  );
}

export function Differences({
  changes,
  choices,
  choose,
}: Omit<Choosing, 'preview'> & { changes: Changes }) {
  const { unknown, differingTexts: texts, differingValues: values } = changes;
  return (
    <>
      {unknown.count > 0 && (
        <Checkbox
          label={`Add ${counted(unknown.count, 'case')} that the project lacks`}
          help={namesOf(unknown)}
          value={choices.addsCases ?? changes.addsCases}
          onChange={(addsCases) => choose({ addsCases })}
        />
      )}
      {texts.count > 0 && (
        <Stack gap={2}>
          <p>
            The text has changed in {counted(texts.count, 'case')}: {namesOf(texts)}.
          </p>
          <WhoseToKeep
            noun="text"
            replaces={choices.replacesTexts}
            onChange={(replacesTexts) => choose({ replacesTexts })}
          />
          <Hint>
            {choices.replacesTexts
              ? 'A tag follows its words where that is certain. You review the others next.'
              : 'Their tags stay as they are.'}
          </Hint>
        </Stack>
      )}
      {values.count > 0 && (
        <Stack gap={2}>
          <p>
            The file and the project differ in{' '}
            {counted(values.count, 'label or value', 'labels or values')}.
          </p>
          <WhoseToKeep
            noun="values"
            replaces={choices.replacesValues}
            onChange={(replacesValues) => choose({ replacesValues })}
          />
          {values.first.map((value) => (
            <Hint key={value.column}>
              {value.column} of case {value.case} is {quoted(String(value.old))}, and in the file{' '}
              {quoted(String(value.new))}.
            </Hint>
          ))}
        </Stack>
      )}
    </>
  );
}
