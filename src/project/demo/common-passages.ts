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
  'The notes also refer to {[financial difficulties:other]|[loneliness:other]|a [family conflict:other]}.',
  '$He had [no criminal record:other] and was living in $his own home.',
  '$He had long suffered from [back pain:somatic], for which $he took [ibuprofen:medication] now and then.',
  'The recent [death:death] of a close friend had affected $him deeply.',
];

/** What was asked about and not found, for storylines that do not raise the subject themselves. */
export const NEGATIVE_FINDINGS = [
  { subject: 'suicid', passage: '$He reported [no suicidal thoughts:suicidality] at any stage.' },
  { subject: 'suicid', passage: 'There was [no history of self-harm:suicidality].' },
  { subject: 'psychosis', passage: '[No psychotic symptoms:psychosis] were observed.' },
  { subject: 'intoxicants', passage: 'There was [no sign of substance misuse:intoxicants].' },
  { subject: 'involuntary', passage: '[No coercive measures:involuntary] were used.' },
];

/** A second grievance, and the expert's answer to it. */
export const SIDE_COMPLAINTS = [
  {
    complaint: '$Claimant also says that [relatives were not informed:interaction].',
    answer: 'Contact with relatives was limited at the patient’s own request.',
  },
  {
    complaint: 'The claim also mentions errors in the [patient records:careRelated].',
    answer: 'The errors in the records did not affect care.',
  },
  {
    complaint: '$Claimant further questions the use of [sleeping tablets:medication].',
    answer: 'The short course of night sedation was reasonable.',
  },
  {
    complaint: 'A further complaint is that [physical symptoms:somatic] were overlooked.',
    answer: 'The other physical complaints received adequate attention.',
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

export const ASSESSMENT_LEADS = ['', '', 'Assessment: ', 'Opinion: '];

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
