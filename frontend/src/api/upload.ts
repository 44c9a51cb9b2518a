import { serverUrl } from './base';
import { ApiError } from './errors';

export interface Watching {
  /** From 0 to 1. */
  onProgress?: (sent: number) => void;
  signal?: AbortSignal;
}

/** Posts a file as the body. Unlike `fetch`, this can tell how much of it has gone. */
export function upload<T>(path: string, file: Blob, { onProgress, signal }: Watching = {}) {
  return new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', serverUrl + path);
    request.withCredentials = true;
    request.responseType = 'json';
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
    request.onload = () =>
      request.status < 300
        ? resolve(request.response)
        : reject(new ApiError(request.status, request.response));
    request.onerror = () => reject(new TypeError('The upload failed'));
    request.onabort = () => reject(signal?.reason);
    signal?.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

/** A browser shows a refusal that comes mid-upload as a lost connection, so this is asked first. */
export function checkSize(file: Blob, megabytes: number) {
  if (file.size <= megabytes * 2 ** 20) return;
  throw new ApiError(413, { detail: `This file is too large: the limit is ${megabytes} MB.` });
}
