// A person's name and email, at the start of a row in a list of people.

interface Props {
  person: { displayName: string; email: string | null };
  isMe: boolean;
}

export function Person({ person, isMe }: Props) {
  return (
    <div className="grow">
      <span className="truncate">
        <strong>{person.displayName}</strong>
        {isMe && <span className="muted"> (you)</span>}
      </span>
      <span className="truncate muted small">{person.email ?? 'No email'}</span>
    </div>
  );
}
