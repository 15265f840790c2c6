import type { Trends } from '../../analyses/trends/trends.ts';
import { moveTo } from '../../state/place.ts';
import type { Answer } from '../../state/project.ts';
import { Checkbox, optionsOf, Segmented, Select } from '../../ui/inputs.tsx';
import { Disclosure, Row } from '../../ui/layout.tsx';
import styles from './trends.module.css';

type Options = Answer<'trendsOf'>['options'];

const MEASURES = [
  { value: 'share', label: 'Shares' },
  { value: 'count', label: 'Counts' },
];

const DELAYS = [
  { value: '0', label: 'At once' },
  { value: '1', label: 'Within a month' },
  { value: '3', label: 'Within 3 months' },
  { value: '6', label: 'Within 6 months' },
  { value: '12', label: 'Within a year' },
  { value: '24', label: 'Within 2 years' },
  { value: '36', label: 'Within 3 years' },
];

export function MainChoices({ options, trends }: { options: Options; trends: Trends | null }) {
  const { subjects, subject, dates, date } = options;
  if (!subject || !date) return null;
  return (
    <>
      <Select
        hideLabel
        label="Watch"
        className={styles.choice}
        options={optionsOf(subjects)}
        value={subject}
        onChange={(id) => moveTo({ subject: id, series: undefined })}
      />
      <span>by</span>
      <Select
        hideLabel
        label="Date that counts"
        className={styles.choice}
        options={optionsOf(dates)}
        value={date}
        onChange={(id) => moveTo({ date: id, from: undefined })}
      />
      {trends && (
        <Segmented
          label="Measure"
          options={MEASURES}
          value={trends.measure}
          onChange={(measure) => moveTo({ measure })}
        />
      )}
    </>
  );
}

export function AdvancedChoices({
  options,
  trends,
  confirmedOnly,
}: {
  options: Options;
  trends: Trends;
  confirmedOnly: boolean;
}) {
  const { possible, suitable, period, delay, years, from } = trends;
  return (
    <Disclosure title="Advanced">
      <Row bottom gap={4}>
        <Select
          label="Period"
          options={possible.map((value) => ({
            value,
            label: `By ${value}${value === suitable ? ' (suits the counts)' : ''}`,
          }))}
          value={period}
          onChange={(chosen) => moveTo({ period: chosen === suitable ? undefined : chosen })}
        />
        <Select
          label="From"
          options={years.map(String).map((year) => ({ value: year, label: year }))}
          value={String(from)}
          onChange={(year) => moveTo({ from: year })}
        />
        <Select
          label="Cases arrive after this date"
          options={DELAYS}
          value={String(delay)}
          onChange={(months) => moveTo({ delay: months })}
        />
        {options.model && (
          <>
            <Select
              label="Predictions of"
              className={styles.choice}
              options={optionsOf(options.models)}
              value={options.model}
              onChange={(model) => moveTo({ model })}
            />
            <Checkbox
              label="Signals on confirmed labels only"
              value={confirmedOnly}
              onChange={(isOn) => moveTo({ basis: isOn ? 'confirmed' : undefined })}
            />
          </>
        )}
      </Row>
    </Disclosure>
  );
}
