import type { Storyline } from '../storyline.ts';

/** Claims about the care given before a suicide or an attempt. */
export const SUICIDE_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Inpatient',
    ages: [22, 72],
    fatal: true,
    background: [
      '$He was admitted voluntarily with {[severe depression:depression]|[psychotic depression:psychosis]} and [suicidal thoughts:suicidality].',
      '$He was in hospital for a [depressive phase of bipolar disorder:bipolar] and had made one [suicide attempt:suicidality] years before.',
    ],
    allegation: [
      '$Claims that [home leave:hospital] was granted too early and that the [death:death] could have been prevented.',
      '$Claims that nobody asked their opinion before $he was allowed [weekend leave:hospital], from which $he never returned.',
    ],
    course: [
      'After {two|three|four} weeks $he seemed {[brighter:demeanour]|[calmer:demeanour]} and asked to visit home. $He [died by suicide:suicide] the following day.',
      '$His medication had been changed and [electroconvulsive therapy:ect] was being considered. $He [took $his own life:suicide] on the second day of the leave.',
    ],
    declined: [
      '[Suicide risk:suicidality] was assessed on the day $he left, and $he spoke of plans for the future. There were no grounds for [involuntary treatment:involuntary].',
      'An earlier visit home had gone well and a [safety plan] had been agreed. The outcome could not reasonably have been foreseen.',
    ],
    accepted: [
      'The night before, $he had told a nurse of [suicidal intent:suicidality]. This never reached the doctor, and the leave should not have gone ahead.',
    ],
  },
  {
    setting: 'Emergency',
    ages: [18, 60],
    background: [
      '$He sought help for {[acute anxiety:anxiety]|[low mood:depression]} after {a [relationship breakdown]|losing $his job}.',
      '$He has [borderline personality disorder:otherPsychiatric] and a history of [self-harm:suicidality], and was brought in by a friend.',
    ],
    allegation: [
      '$Claims that $he was refused [admission:hospital] and that this led to $his [suicide attempt:suicidality].',
      '$Claims that $he was [not taken seriously:interaction] and was sent home while still a danger to $himself.',
    ],
    course: [
      '$He was {[intoxicated:intoxicants]|[tearful:demeanour]} on arrival and stayed until morning. {Two|Three|Five} days later $he took an [overdose:suicidality] and needed [intensive care].',
      'The doctor on call arranged a [referral:careRelated] to the crisis team. Before the appointment $he [attempted suicide:suicidality], and was treated on a medical ward for a week.',
    ],
    declined: [
      'On leaving, $he [denied suicidal intent:suicidality] and agreed to the plan. [Outpatient care:treatment] was a reasonable choice on what was known.',
      'The [psychiatric assessment:tests] was thorough. The act was impulsive and followed a quarrel that took place after the visit.',
    ],
    accepted: [
      'No [suicide risk assessment:suicidality] was made, although the triage note mentions a definite plan. $He should have been seen by a psychiatrist before leaving.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [20, 66],
    fatal: true,
    slots: {
      drug: ['[sertraline:medication]', '[venlafaxine:medication]', '[escitalopram:medication]'],
    },
    background: [
      '$He attended the clinic for [recurrent depression:depression] complicated by {[alcohol dependence:intoxicants]|[panic attacks:anxiety]}.',
      '$He had been on [sick leave] for {two|four} months with [depression:depression] and [insomnia:otherPsychiatric].',
    ],
    allegation: [
      '$Claims that $drug was started without adequate [follow-up:monitoring] and contributed to $his [suicide:suicide].',
      '$Claims that $he received only tablets when $he needed [hospital care:hospital], and that this led to $his [suicide:suicide].',
    ],
    course: [
      'At the last visit $he was [tired:demeanour] and the dose of $drug was raised. $He was [found dead:death] at home {three|four} weeks later.',
      '$He [missed two appointments:behaviour] after starting $drug. The clinic learnt of the [death:death] from the police.',
    ],
    declined: [
      '$He had consistently reported [no suicidal thoughts:suicidality]. The clinic tried to keep in touch, and nothing suggested an immediate danger.',
      'The choice of drug and the visits offered followed [treatment guidelines:medicine]. Not every such death can be prevented, even with good care.',
    ],
    accepted: [
      'Despite recorded [suicidal thoughts:suicidality], no one was made responsible for contacting $him. Closer care would probably have changed the outcome.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [18, 55],
    background: [
      '$He was [detained:involuntary] because of [command hallucinations:psychosis] and [suicidal behaviour:suicidality].',
      '$He was transferred to the [psychiatric ward:hospital] after an [overdose:suicidality] during a [depressive episode:depression].',
    ],
    allegation: [
      '$Claims that poor [supervision:monitoring] allowed $him to make a [suicide attempt:suicidality] while in hospital.',
      '$Claims that staff failed to protect $him from $himself, with [lasting disability:harm] as the result.',
    ],
    course: [
      'On the {fourth|sixth|tenth} day $he [left the ward unnoticed:behaviour] and [attempted suicide:suicidality]. $His injuries required [surgery:procedure].',
      '[Close observation:monitoring] was ended after {three|five} days. The next night $he [harmed $himself seriously:suicidality] and was moved to a general hospital.',
    ],
    declined: [
      '$He had been [settled:demeanour] and cooperative for days. The level of observation matched the risk as it could then be judged.',
      'Checks were made at the intervals ordered, and $he had concealed $his intentions. Staff acted without delay.',
    ],
    accepted: [
      'The decision on observation ignored warnings in that day’s [nursing notes:careRelated]. With proper precautions the attempt would probably have been prevented.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [24, 70],
    fatal: true,
    background: [
      '$He spent {five|nine|twelve} days in hospital after a [suicide attempt:suicidality] made while [intoxicated:intoxicants].',
      '$He was treated on the ward for [schizophrenia:psychosis], with [hopelessness:depression] as the psychosis lifted.',
    ],
    allegation: [
      '$Claims that $he was [discharged too early:hospital] and that this led to $his [suicide:suicide].',
      '$Claims that their [warnings were ignored:interaction] and that no [aftercare:treatment] was in place before $his [suicide:suicide].',
    ],
    course: [
      '$He [asked to be discharged:behaviour] and left with a week’s supply of [quetiapine:antipsychotics]. $He died {six|eleven} days later, and a [post-mortem examination:death] confirmed the cause.',
      'By the final ward round $he was [calm and forward-looking:demeanour]. $His [death:death] occurred within a month of going home.',
    ],
    declined: [
      'The criteria for [compulsory care:involuntary] were not met, so $he could not be kept in. An early clinic appointment had been booked.',
      '[Suicide risk:suicidality] was assessed repeatedly and judged to have fallen. The family’s concerns are recorded and were weighed in the decision.',
    ],
    accepted: [
      'The [referral:careRelated] to the clinic was never sent, leaving $him without contact during the period of highest risk.',
    ],
  },
];
