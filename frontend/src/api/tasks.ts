// Requests about tasks: what is due in a week, ticking it off, the user's own tasks, and the
// calendar feed.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody, readWritten } from './client';
import type { components } from './schema.gen';

type Schemas = components['schemas'];

type NewTask = Schemas['NewTask'];
export type Repeat = Schemas['Repeat'];
export type Task = Schemas['Task'];
export type TaskUpdate = Schemas['TaskPatch'];
export type Todo = Schemas['Todo'];

export const todosQuery = (id: number, query: { from: string; to: string }) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'todos', query],
    queryFn: async ({ signal }) => {
      const params = { path: { id }, query };
      return (await readBody(api.GET('/api/v1/gardens/{id}/tasks', { params, signal }))).items;
    },
  });

export const tickTodo = (gardenId: number, request: Schemas['Tick']) =>
  readWritten(api.POST('/api/v1/gardens/{id}/tasks/tick', { ...byId(gardenId), body: request }));

export const taskQuery = (id: number) =>
  queryOptions({
    queryKey: ['task', id],
    queryFn: ({ signal }) => readBody(api.GET('/api/v1/tasks/{id}', { ...byId(id), signal })),
    // It fills a form, which must never start from an old copy.
    gcTime: 0,
    refetchOnWindowFocus: false,
  });

export const createTask = (gardenId: number, task: NewTask) =>
  readWritten(api.POST('/api/v1/gardens/{id}/tasks', { ...byId(gardenId), body: task }));

export const updateTask = (id: number, update: TaskUpdate) =>
  readWritten(api.PATCH('/api/v1/tasks/{id}', { ...byId(id), body: update }));

export const deleteTask = (id: number) => readWritten(api.DELETE('/api/v1/tasks/{id}', byId(id)));

export const getPlanting = (id: number) => readBody(api.GET('/api/v1/plantings/{id}', byId(id)));

export const feedQuery = (id: number) =>
  queryOptions({
    queryKey: ['calendar-feed', id],
    queryFn: () => readBody(api.GET('/api/v1/gardens/{id}/calendar-feed', byId(id))),
  });

export const createFeed = (id: number) =>
  readBody(api.POST('/api/v1/gardens/{id}/calendar-feed', byId(id)));

export const revokeFeed = (id: number) =>
  readBody(api.DELETE('/api/v1/gardens/{id}/calendar-feed', byId(id)));
