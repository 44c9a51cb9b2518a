// Saves a file from the server.
import { useMutation } from '@tanstack/react-query';
import { download } from '../../../ui/download';
import { showError } from '../../../ui/toast';

/** A plain link would show no wait, and would save an error as if it were the file. */
export const useDownload = (name: string, fetchFile: () => Promise<Blob>) =>
  useMutation({
    mutationFn: async () => download(await fetchFile(), name),
    onError: showError,
  });
