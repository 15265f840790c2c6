/** Passages that fit any storyline, in the notation of markup.ts. They make the classes overlap. */
import type { DecisionKey } from '../starter/label-sets.ts';

export const OPENINGS = [
  'The patient is a $person aged $age.',
  'This statement concerns a $person aged $age.',
  'The claim concerns the care of a $person who was $age at the time.',
  'I have reviewed the records of a $person aged $age.',
  'My opinion is requested on the care of a $person aged $age.',
  'The patient, a $person, was $age at the time of the events.',
];

export const HISTORIES = [
  '$His medical history includes {[asthma:somatic]|[psoriasis:somatic]|[sleep apnoea:somatic]|[coeliac disease:somatic]}.',
  'Earlier records mention {[migraine:adhd]|[dyslexia:adhd]|[childhood tics:adhd]}.',
  'There was a past period of [heavy drinking:intoxicants].',
  '$He had been treated for a [concussion:brain] some years before.',
  'A close relative had {[bipolar disorder:bipolar]|[schizophrenia:psychosis]|[depression:depression]}.',
  '$He had lost a relative to [suicide:suicide].',
  'The social history notes {[financial difficulties:other]|[loneliness:other]|a [family conflict:other]}.',
  '$He had long suffered from [back pain:somatic], for which $he took [paracetamol:medication] now and then.',
  'The recent [death:death] of a close friend had affected $him deeply.',
];

/** What was asked about and not found, for storylines that do not raise the subject themselves. */
export const NEGATIVE_FINDINGS = [
  { subject: 'suicid', passage: '$He reported [no suicidal thoughts:suicidality] at any stage.' },
  { subject: 'suicid', passage: 'There was [no history of self-harm:suicidality].' },
  { subject: 'psychosis', passage: '[No psychotic symptoms:psychosis] were observed.' },
  { subject: 'intoxicants', passage: 'There was [no sign of substance misuse:intoxicants].' },
  { subject: 'bipolar', passage: 'The notes record [no manic symptoms:bipolar].' },
];

/** A second grievance, and the expert's answer to it. */
export const SIDE_COMPLAINTS = [
  {
    complaint: '$Claimant also says that [relatives were not informed:interaction].',
    answer: 'Relatives were told as much as the recorded consent allowed.',
  },
  {
    complaint:
      'The claim also mentions a long wait for copies of the [patient records:careRelated].',
    answer: 'The wait for the records did not affect care.',
  },
  {
    complaint: '$Claimant further questions an earlier course of [sleeping tablets:medication].',
    answer: 'The earlier sleeping tablets played no part in these events.',
  },
  {
    complaint: 'A further complaint is that [joint pain:somatic] was overlooked.',
    answer: 'The joint pain received adequate attention.',
  },
  {
    complaint: '$Claimant also describes the staff as [cold and hurried:interaction].',
    answer: 'The manner of the staff cannot be judged from the documents.',
  },
  {
    complaint:
      '$Claimant also doubts an [earlier diagnosis:diagnostics] of [adjustment disorder:otherPsychiatric].',
    answer: 'The earlier diagnosis had no bearing on these events.',
  },
];

export const DEMANDS = [
  '$Claimant seeks [compensation:compensation] for {[pain and suffering:compensation]|[additional costs:compensation]}.',
  '[Damages:compensation] are sought for [medical expenses:compensation].',
  'The claim includes {[travel costs:compensation]|[the cost of private care:compensation]}.',
];

export const DEMANDS_AFTER_DEATH = [
  'The family seeks [compensation:compensation] for [funeral expenses:compensation].',
];

export const ASSESSMENT_LEADS = ['', '', 'Assessment: ', 'Opinion: '];

export const MAIN_COMPLAINT_LEADS = [
  'I take the main complaint first. ',
  'On the main complaint: ',
];

export const CONCLUSIONS: Record<DecisionKey, readonly string[]> = {
  declined: [
    'I find no [compensable injury:compensation].',
    'In my view the criteria for a [patient injury:harm] are not met.',
    'I do not recommend [compensation:compensation].',
    'Taken as a whole, the [examination and treatment:testsAndTreatment] give no grounds for the claim.',
    'My review of the [assessment and care:testsAndTreatment] does not support the claim.',
  ],
  accepted: [
    'I consider this a [compensable injury:compensation].',
    'In my view the criteria for a [patient injury:harm] are met.',
    'The [examination and treatment:testsAndTreatment] fell short of the [professional standard:medicine].',
    'An [experienced professional:medicine] would have acted differently.',
  ],
};
