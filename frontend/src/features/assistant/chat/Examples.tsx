// What an empty conversation shows: some requests to try, each sent with one click.
import { MessageCircle } from 'lucide-react';
import { type Scene, takesPlants } from '../../../model/plan/scene';
import { usePlanner } from '../../../model/view/usePlanner';
import { EmptyState } from '../../../ui/EmptyState';

const QUESTIONS = ['What is growing right now?', 'Are there any problems with my plan?'];

/** Requests for changes that make sense in this garden, naming its own beds. */
function exampleEdits(scene: Scene): string[] {
  const beds = scene.filter(({ object }) => takesPlants(object));
  const plantedBed = beds.find(({ patches }) => patches.length > 0);
  const emptyBed = beds.find(({ patches }) => patches.length === 0);

  const examples = [];
  if (plantedBed) examples.push(`Change “${plantedBed.object.name}” to cucumbers this year`);
  if (emptyBed) examples.push(`Plant lettuce in the north half of “${emptyBed.object.name}”`);
  else examples.push('Add a new bed and fill it with strawberries');
  return examples;
}

export function Examples({ onPick }: { onPick: (message: string) => void }) {
  const { scene, canEdit } = usePlanner();
  const examples = canEdit ? [...exampleEdits(scene), ...QUESTIONS] : QUESTIONS;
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
        {examples.map((example) => (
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
