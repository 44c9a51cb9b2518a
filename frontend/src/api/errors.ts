import type { Conflict } from './types';

interface Problem {
  code?: string;
  title?: string;
  detail?: string;
  errors?: Record<string, string> | null;
  conflicts?: Conflict[] | null;
}

/** A refusal from the server, read from its problem document. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string>;
  readonly conflicts: Conflict[];

  constructor(status: number, body: unknown) {
    // A proxy in between answers with HTML or nothing at all.
    const problem: Problem = typeof body === 'object' && body !== null ? body : {};
    super(problem.detail ?? problem.title ?? `The server answered ${status}. Try again shortly.`);
    this.status = status;
    this.code = problem.code ?? 'unknown';
    this.fields = problem.errors ?? {};
    this.conflicts = problem.conflicts ?? [];
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function fieldError(error: unknown, field: string): string | undefined {
  return error instanceof ApiError ? error.fields[field] : undefined;
}

export function errorMessage(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  if (error instanceof TypeError) {
    return 'The server can’t be reached. Check your connection and try again.';
  }
  return 'Something went wrong. Try again, or reload the page.';
}
