// The dialog that shows the garden's goal loop, or says how to start one.
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { meQuery } from '../../../api/account';
import { goalLoopQuery } from '../../../api/goalLoop';
import { useGarden } from '../../../model/garden/useGarden';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { LoopDetails } from './LoopDetails';

export function LoopPanel({ onClose }: { onClose: () => void }) {
  const { data: loop, error, isPending, refetch } = useQuery(goalLoopQuery(useGarden().garden.id));
  const switchedOn = useQuery(meQuery).data?.goalLoop ?? false;

  return (
    <Dialog
      title="Goal loop"
      description={
        loop?.goal ?? 'The assistant keeps working, turn after turn, until a long job is done.'
      }
      className="loop-panel"
      focusItself
      onClose={onClose}
    >
      {isPending && <Loading label="Loading the goal loop" />}
      <ErrorNotice error={error} onRetry={refetch} />
      {loop && <LoopDetails loop={loop} switchedOn={switchedOn} />}
      {loop === null && (
        <p>
          There is no loop in this garden.{' '}
          {switchedOn ? (
            'To start one, ask the assistant: “Plan every bed for next year, and keep going until it’s finished.”'
          ) : (
            <>
              To use one, switch it on in <Link to="/settings">Settings</Link>.
            </>
          )}
        </p>
      )}
    </Dialog>
  );
}
