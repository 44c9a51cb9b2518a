// A page with only the logo, a heading and one card, as for signing in.
import './shell.css';
import type { ReactNode } from 'react';
import { useTitle } from '../../ui/hooks';
import logo from '../../ui/pansy.svg';

interface Props {
  title: string;
  text: string;
  children: ReactNode;
}

export function CentredPage({ title, text, children }: Props) {
  useTitle(title);
  return (
    <main className="centred-page">
      <div className="welcome">
        <img src={logo} alt="" width={64} height={64} />
        <h1>{title}</h1>
        <p className="muted">{text}</p>
      </div>
      <div className="card stack">{children}</div>
    </main>
  );
}
