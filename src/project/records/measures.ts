/** The parts that stored results are made of. */
import * as v from 'valibot';

export const integers = v.custom<Int32Array>((value) => value instanceof Int32Array);
export const numbers = v.custom<Float64Array>((value) => value instanceof Float64Array);

const notDefined = v.object({ value: v.null(), reason: v.string() });
const interval = v.nullable(v.object({ low: v.number(), high: v.number() }));

export const figure = v.union([v.object({ value: v.number() }), notDefined]);
export const estimate = v.union([v.object({ value: v.number(), interval }), notDefined]);
