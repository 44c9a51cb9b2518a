// A garden as anyone with its public link sees it, with no sign-in and no editing.
import './publicPlan.css';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { useMemo, useReducer } from 'react';
import { hasStatus } from '../../api/errors';
import { publicPlanQuery } from '../../api/sharing';
import type { Plan } from '../../api/types';
import { PlanCanvas } from '../../features/plan/canvas/PlanCanvas';
import { DateSlider } from '../../features/plan/days/DateSlider';
import { PlanList } from '../../features/plan/objects/ObjectList';
import { CentredPage } from '../../features/shell/CentredPage';
import { CrashPage } from '../../features/shell/ProblemPages';
import { sceneOn } from '../../model/plan/scene';
import type { ShownPlan } from '../../model/view/usePlanner';
import { initialView, viewReducer } from '../../model/view/view';
import { useTitle } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import logo from '../../ui/pansy.svg';
import { BedCrops } from './BedCrops';

export function PublicPage() {
  const { token } = useParams({ from: '/shared/$token' });
  const query = useQuery(publicPlanQuery(token));
  const plan = query.data;

  if (hasStatus(query.error, 404)) {
    return (
      <CentredPage
        title="This link no longer works"
        text="The garden’s owner has stopped sharing it, or the address is incomplete. Ask them for a new link."
      >
        <Link to="/" className="button primary">
          Go to Pansy
        </Link>
      </CentredPage>
    );
  }
  if (!plan) {
    return query.error ? (
      <CrashPage error={query.error} />
    ) : (
      <Loading label="Opening the garden" fill />
    );
  }
  return <PublicPlan key={token} plan={plan} stale={query.isError} />;
}

function PublicPlan({ plan, stale }: { plan: Plan; stale: boolean }) {
  const [view, dispatch] = useReducer(viewReducer, plan.today, (day) => initialView(day, false));
  const date = view.date ?? plan.today;
  const scene = useMemo(() => sceneOn(plan, date), [plan, date]);
  const shown: ShownPlan = { plan, date, scene, view, dispatch };
  const { name } = plan.garden;
  useTitle(name);
  return (
    <div className="public-plan">
      <header className="top-bar">
        <Link to="/" className="brand" aria-label="Pansy">
          <img src={logo} alt="" width={28} height={28} />
        </Link>
        <h1 className="truncate">{name}</h1>
        <span className="badge">View only</span>
        <span role="status" className="row">
          {stale && <span className="badge tone-warning">Reconnecting…</span>}
        </span>
      </header>
      <main>
        <PlanCanvas shown={shown} inWords="What grows where is listed after the plan." />
        <DateSlider shown={shown} />
      </main>
      <aside aria-label="What grows where">
        <PlanList shown={shown} more={(object) => <BedCrops shown={shown} object={object} />} />
      </aside>
    </div>
  );
}
