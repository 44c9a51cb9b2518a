import createClient from 'openapi-fetch';
import { serverUrl } from './base';
import { ApiError } from './errors';
import type { paths } from './schema.gen';

export const api = createClient<paths>({ baseUrl: serverUrl, credentials: 'include' });

type Answer<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

export interface Written<T> {
  data: T;
  /** Null when the write changed nothing. */
  changeSetId: number | null;
}

/** The answer to a write with its change set, or a thrown `ApiError`. */
export async function written<T>(answer: Answer<T>): Promise<Written<T>> {
  const { data, error, response } = await answer;
  if (!response.ok) throw new ApiError(response.status, error);
  const id = response.headers.get('Change-Set-Id');
  return { data: data as T, changeSetId: id === null ? null : Number(id) };
}

/** The body of an answer, or a thrown `ApiError`. */
export async function body<T>(answer: Answer<T>): Promise<T> {
  return (await written(answer)).data;
}

export const byId = (id: number) => ({ params: { path: { id } } });

export const ofGarden = (gardenId: number) => ({ params: { path: { gardenId } } });
