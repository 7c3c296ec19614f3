import * as v from 'valibot';
import { FORMAT_VERSION, migrate } from './migrations';

const envelopeSchema = v.object({
  queenside: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export type Unwrapped<Value> =
  | { readonly status: 'read'; readonly value: Value }
  | { readonly status: 'newer' }
  | { readonly status: 'damaged' };

/** The text of a stored file, or of a `.queens` file. */
export function wrap(data: unknown): string {
  return JSON.stringify({ queenside: FORMAT_VERSION, data });
}

export function unwrap<Value>(
  text: string,
  schema: v.GenericSchema<unknown, Value>,
  kind = 'games',
): Unwrapped<Value> {
  const envelope = v.safeParse(v.pipe(v.string(), v.parseJson(), envelopeSchema), text);
  if (!envelope.success) return { status: 'damaged' };
  const { queenside: version, data: stored } = envelope.output;
  if (version > FORMAT_VERSION) return { status: 'newer' };
  const data = v.safeParse(schema, migrate(stored, kind, version), { abortEarly: true });
  return data.success ? { status: 'read', value: data.output } : { status: 'damaged' };
}
