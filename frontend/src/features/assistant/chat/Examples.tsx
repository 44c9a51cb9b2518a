import { MessageCircle } from 'lucide-react';
import { type Scene, takesPlants } from '../../../model/plan/scene';
import { usePlanner } from '../../../model/view/usePlanner';
import { EmptyState } from '../../../ui/EmptyState';

const QUESTIONS = ['What is growing right now?', 'Are there any problems with my plan?'];

/** Requests that make sense in this garden. */
function edits(scene: Scene): string[] {
  const beds = scene.filter(({ object }) => takesPlants(object));
  const planted = beds.find(({ patches }) => patches.length > 0)?.object.name;
  const empty = beds.find(({ patches }) => patches.length === 0)?.object.name;
  return [
    ...(planted ? [`Change “${planted}” to cucumbers this year`] : []),
    empty
      ? `Plant lettuce in the north half of “${empty}”`
      : 'Add a new bed and fill it with strawberries',
  ];
}

export function Examples({ onPick }: { onPick: (message: string) => void }) {
  const { scene, canEdit } = usePlanner();
  return (
    <EmptyState
      icon={MessageCircle}
      title="Plan in your own words"
      text={
        canEdit
          ? 'The assistant edits the plan as you ask. Whatever it does, one click undoes it.'
          : 'The assistant can answer questions about this garden.'
      }
    >
      <ul className="plain-list stack tight examples" aria-label="Examples">
        {[...(canEdit ? edits(scene) : []), ...QUESTIONS].map((example) => (
          <li key={example}>
            <button type="button" className="list-button" onClick={() => onPick(example)}>
              {example}
            </button>
          </li>
        ))}
      </ul>
    </EmptyState>
  );
}
