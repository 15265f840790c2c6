/** Which items of the TRIPOD+AI checklist (Collins and others, BMJ 2024) a report can answer. */
import type { Section } from './report.ts';

const TOPICS = [
  ['7', 'Preparing the data'],
  ['9a', 'Choice of predictors'],
  ['11', 'Missing data'],
  ['12a', 'How the data were split'],
  ['12b', 'Handling of predictors'],
  ['12c', 'Type of model, tuning and internal validation'],
  ['12e', 'Measures of performance'],
  ['13', 'Class imbalance'],
  ['15', 'The model’s output and its thresholds'],
  ['20a', 'Flow of cases'],
  ['21', 'Cases and outcomes in each analysis'],
  ['23a', 'Performance, with intervals'],
  ['26', 'Limitations'],
] as const;

export type TripodItem = (typeof TOPICS)[number][0];

export function tripodSection(sections: readonly Section[]): Section {
  const rows = TOPICS.flatMap(([item, topic]) => {
    const places = sections.filter(({ tripod }) => tripod?.includes(item));
    return places.length > 0 ? [[item, topic, places.map(({ title }) => title).join('; ')]] : [];
  });
  const columns = ['Item', 'Topic', 'Section'].map((header) => ({ header }));
  return {
    title: 'TRIPOD+AI',
    blocks: [
      { table: { title: 'Items that this report helps to answer', columns, rows } },
      'The other items are for the authors: background, the source and setting of the data, how outcomes and predictors were defined and assessed, sample size, the cases’ characteristics, fairness and subgroups, ethics, open science, patient involvement, the full model, interpretation and use in care.',
    ],
  };
}
