// What the plan says of the plants that the weather would harm: marks, a notice, and a line in their details.
import './risks.css';
import { Link } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import type { Check } from '../../../api/types';
import type { WeatherAlert } from '../../../api/weather';
import type { Scene } from '../../../model/plan/scene';
import { usePlanner } from '../../../model/view/usePlanner';
import type { Viewport } from '../../../model/view/viewport';
import { alertsShownOn } from '../../../model/weather/outlook';
import { useWeather } from '../../../model/weather/useWeather';
import type { Brush } from '../../../ui/drawing/brush';
import { ALERT_ICONS } from '../../season/weather/alertIcons';
import { WeatherCredit } from '../../season/weather/WeatherCredit';
import { Painted } from '../canvas/Painted';
import { usePalette } from '../canvas/paint/usePalette';
import { findRisks, paintRisks, worstFirst } from './paintRisks';

function useShownAlerts() {
  const { plan, date } = usePlanner();
  const { weather, error } = useWeather();
  const all = weather?.alerts;
  const alerts = useMemo(() => alertsShownOn(all ?? [], date, plan.today), [all, date, plan.today]);
  const isOld = weather?.status === 'old';
  const isMissing = Boolean(error) || (weather?.status === 'waiting' && weather.problem !== null);
  return { alerts, isOld, isMissing };
}

interface MarksProps {
  scene: Scene;
  viewport: Viewport;
  /** Those that are marked on the plan too. */
  problems: Check[];
}

export function RiskMarks({ scene, viewport, problems }: MarksProps) {
  const { alerts } = useShownAlerts();
  const palette = usePalette();
  const risks = useMemo(() => findRisks(scene, alerts), [scene, alerts]);
  const paint = useCallback(
    (brush: Brush) => paintRisks({ brush, viewport, palette }, risks, problems),
    [viewport, palette, risks, problems],
  );
  return risks.length > 0 && <Painted name="marks" paint={paint} />;
}

/** A plan with no marks would pass for one with no frost, so this also says when Pansy doesn't know. */
export function RiskNotice() {
  const { garden, plan, date } = usePlanner();
  const { alerts, isOld, isMissing } = useShownAlerts();
  const [worst, ...others] = worstFirst(alerts);
  if (!worst && !(date === plan.today && (isOld || isMissing))) return null;

  const Icon = worst ? ALERT_ICONS[worst.kind] : CloudOff;
  let text = isOld ? 'The forecast is old' : 'No forecast just now';
  if (worst) text = others.length > 0 ? `${worst.title}, and ${others.length} more` : worst.title;
  if (worst && isOld) text += ' (old forecast)';
  return (
    <div className={`risk-notice floating ${worst?.kind ?? ''}`}>
      <Icon />
      <div>
        <Link to="/gardens/$id/week" params={{ id: String(garden.id) }}>
          {text}
        </Link>
        {worst && <WeatherCredit />}
      </div>
    </div>
  );
}

export function PlantingRisks({ plantingId }: { plantingId: number }) {
  const { alerts, isOld } = useShownAlerts();
  const own = worstFirst(alerts.filter(({ plantingIds }) => plantingIds.includes(plantingId)));
  const [worst] = own;
  if (!worst) return null;
  const Icon = ALERT_ICONS[worst.kind];
  const sentence = ({ title }: WeatherAlert) => `${title}.`;
  return (
    <div className={`notice planting-risk ${worst.kind}`}>
      <Icon />
      <div className="grow">
        <p>
          <strong>At risk{isOld && ', by an old forecast'}.</strong> {own.map(sentence).join(' ')}
        </p>
        <WeatherCredit />
      </div>
    </div>
  );
}
