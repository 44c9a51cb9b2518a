// The server's refusals, and what to tell the user when a request fails.
// Where a refusal may be about a length or a weight, pass the garden's units.
import { type FieldFault, faultInWords } from './fieldFaults';
import type { components } from './schema.gen';
import type { Conflict, Units } from './types';

type Problem = components['schemas']['Problem'];

/** A refusal from the server, read from its problem document. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  /** The server's own words for each field at fault. They are always metric. */
  readonly fields: Record<string, string>;
  /** The same faults as data. */
  readonly faults: Record<string, FieldFault>;
  readonly conflicts: Conflict[];
  /** The document as it came, which can be stored. */
  readonly problem: unknown;

  constructor(status: number, body: unknown) {
    // A proxy in between answers with HTML or nothing at all.
    const problem: Partial<Problem> = typeof body === 'object' && body !== null ? body : {};
    // A batch's `detail` also says which operation failed, which means nothing to a gardener.
    const detail = problem.operation?.detail ?? problem.detail;
    super(detail ?? problem.title ?? `The server answered ${status}. Try again shortly.`);
    this.status = status;
    this.code = problem.code ?? 'unknown';
    this.fields = problem.errors ?? {};
    this.faults = problem.faults ?? {};
    this.conflicts = problem.conflicts ?? [];
    this.problem = problem;
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

/** Whether a request got no answer from Pansy: none at all, or that of a proxy whose server is down. */
export function isUnreachable(error: unknown): boolean {
  return error instanceof TypeError || (hasCode(error, 'unknown') && error.status > 500);
}

/** What is wrong with one field, in words that follow its name: "must not be empty". */
export function fieldError(
  error: unknown,
  field: string,
  units: Units = 'metric',
): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const fault = error.faults[field];
  return (fault && faultInWords(fault, units)) ?? error.fields[field];
}

/** To the server a file is the request's `body`, a word that means nothing to a gardener. */
export function aboutTheFile<Failure>(error: Failure): Failure | ApiError {
  const why = fieldError(error, 'body');
  return why ? new ApiError(422, { detail: `This file ${why}.` }) : error;
}

const FIELD_LABELS: Record<string, string> = {
  grams: 'weight',
  photoIds: 'photos',
  heatedToC: 'heating',
  coverDates: 'fleece dates',
  start: 'way of starting',
  yearlyStepsDone: 'ticked-off tasks',
};

/**
 * The name to show for a field: "width" for `operations[2].body.widthCm`. Its place in a batch means
 * nothing to a gardener, and the unit in its name may not be the garden's.
 */
function fieldLabel(field: string): string {
  const name = field.replace(/^operations\[\d+\]\.(body\.)?/, '');
  const words = name.replace(/(Cm|Id)$/, '').replace(/[A-Z]/g, (capital) => ` ${capital}`);
  return FIELD_LABELS[name] ?? words.toLowerCase();
}

/** What to tell the user about any failure of a request. */
export function errorMessage(error: unknown, units: Units = 'metric'): string {
  if (error instanceof ApiError) {
    const sentences = Object.keys(error.fields).map(
      (field) => `${fieldLabel(field)}: ${fieldError(error, field, units)}`,
    );
    return sentences.length > 0 ? sentences.join('; ') : error.message;
  }
  // This is how `fetch` fails when it gets no answer.
  if (error instanceof TypeError) {
    return 'The server can’t be reached. Check your connection and try again.';
  }
  return 'Something went wrong. Try again, or reload the page.';
}
